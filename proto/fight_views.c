#include "proto/fight_views.h"

#include "common/fight/doubles.h"
#include "proto/attire_views.h"
#include "proto/content_views.h"
#include "proto/team_views.h"

static int number_of(const Contender *contender) {
    return contender->species ? contender->species->number : 0;
}

static ContenderView view_contender(const Content *content, Arena *arena, const Fight *fight, ContenderId id) {
    SeatId seat = id.seat;
    Lineup lineup = fight_lineup(fight, seat);
    Contender active = fight_contender(fight, content, seat, id.slot);
    Status *statuses = ARENA_ARRAY(arena, Status, STATUS_COUNT);
    ContenderView view = {
        .name = active.name,
        .hp = active.hp,
        .max_hp = active.max_hp,
        .statuses = statuses,
        .species = number_of(&active),
        .figure = active.figure,
        .has_energy = active.has_energy,
        .energy = active.energy,
        .level = active.level,
        .trainer = fight->seats[seat].name[0] != '\0' ? fight->seats[seat].name : NULL,
        .slot = id.slot,
        .size = lineup.size,
        .glow = active.glow,
        .hushed = active.hush_rounds,
        .tethered = active.tether_rounds,
        .fuse = active.fuse_rounds,
        .fuse_damage = active.fuse_damage,
        .awning = active.has_awning,
        .trait_ready = active.is_trait_ready,
        .trait = active.is_trait_ready ? active.species->trait : TRAIT_NONE,
        .has_temper = active.has_temper,
        .temper = active.temper,
        .place = active.place,
        .by_computer = active.place > 0 && fight->seats[seat].controller != CONTROLLER_PLAYER,
        .moonlit = active.is_moonlit,
    };
    for (Status status = STATUS_BURN; status < STATUS_COUNT; status++) {
        if (active.statuses[status]) {
            view.status = statuses[view.statuses_count++] = status;
        }
    }
    for (int slot = 0; slot < lineup.size; slot++) {
        view.standing += fight_contender(fight, content, seat, slot).hp > 0;
    }
    return view;
}

static ContenderView view_active(const Content *content, Arena *arena, const Fight *fight, SeatId seat) {
    return view_contender(content, arena, fight, fight_active(fight, seat));
}

// A seat forgets an owner who has deleted their account. The story's own people are always the second team.
static bool was_a_players(const Fight *fight, const Seat *seat) {
    return seat_owner(seat) != 0 || seat->team == TEAM_FIRST || fight->match.is_between_players;
}

// Lists who is in a team's places, and returns how many. `leading` is the place to put first.
static int view_places(const Content *content, Arena *arena, const Fight *fight, TeamId team, int leading,
                       ContenderView views[static TEAM_PLACES]) {
    int first = team_first_place(team);
    int count = 0;
    for (int i = 0; i < TEAM_PLACES; i++) {
        int place = first + (leading - first + i) % TEAM_PLACES;
        Occupant occupant = fight_occupant(fight, place);
        if (occupant.is_present) {
            const Seat *seat = &fight->seats[occupant.id.seat];
            views[count] = view_contender(content, arena, fight, occupant.id);
            views[count].place = place;
            views[count++].by_computer = seat->controller != CONTROLLER_PLAYER && was_a_players(fight, seat);
        }
    }
    return count;
}

static void show_choice(const Fight *fight, ContenderView *view) {
    const Choice *choice = fight_occupant(fight, view->place).choice;
    view->has_chosen = choice != NULL;
    view->chosen = choice ? choice_to_view(*choice) : (ChoiceView){0};
}

// With `is_for_team` it holds the choices that the seat's team has made, which nobody else may see.
static void add_own_places(const Content *content, Arena *arena, const Fight *fight, SeatId seat, bool is_for_team,
                           FightView *view) {
    TeamId team = fight->seats[seat].team;
    ContenderView *own = ARENA_ARRAY(arena, ContenderView, TEAM_PLACES);
    int count =
        view_places(content, arena, fight, team, team_first_place(team) + seat - fight_leader(fight, team), own);
    for (int i = 0; is_for_team && i < count; i++) {
        show_choice(fight, &own[i]);
    }
    view->you = own[0];
    view->allies = own + 1;
    view->allies_count = count - 1;
}

static void add_foes_places(const Content *content, Arena *arena, const Fight *fight, TeamId team, FightView *view) {
    int first = team_first_place(team);
    Occupant second = fight_occupant(fight, first + 1);
    bool is_second_ahead = view->foe.hp == 0 && second.is_present &&
                           fight_contender(fight, content, second.id.seat, second.id.slot).hp > 0;
    ContenderView *foes = ARENA_ARRAY(arena, ContenderView, TEAM_PLACES);
    view->other_foes_count = view_places(content, arena, fight, team, first + is_second_ahead, foes) - 1;
    view->foe = foes[0];
    view->other_foes = foes + 1;
}

static HappeningView view_happening(const Content *content, const Fight *fight, SeatId viewer,
                                    const Happening *happening) {
    ContenderId id = happening_subject(happening);
    Contender subject = fight_contender(fight, content, id.seat, id.slot);
    HappeningKind kind = happening->kind;
    HappeningView view = {
        .kind = kind,
        .side = fight_are_allies(fight, id.seat, viewer) ? SIDE_YOU : SIDE_FOE,
        .name = subject.name,
        .hp = happening->hp,
        .amount = happening->amount,
        .advantage = happening->advantage,
        .guarded = happening->defended,
        .to_lodge = happening->to_lodge,
        .status = happening->status,
        .has_item = kind == HAPPENED_ITEM,
        .item = happening->item,
        .has_lantern =
            kind == HAPPENED_THROW || kind == HAPPENED_CATCH || kind == HAPPENED_BREAK_FREE || kind == HAPPENED_GIFT,
        .lantern = happening->lantern,
        .figure = subject.figure,
        .has_energy = subject.has_energy,
        .energy = happening->energy,
        .slot = subject.figure ? id.slot : 0,
        .effect = happening->effect,
        .trait = happening->trait,
        .stance = happening->stance,
        .glow = happening->glow,
        .glancing = happening->is_glancing,
        .reserve = kind == HAPPENED_HEAL && happening->actor.slot != id.slot && happening->target_place == 0,
        .place = happening_subject_place(happening),
    };
    if (happening->actor_place != happening->target_place) {
        view.other_place = view.place == happening->actor_place ? happening->target_place : happening->actor_place;
    }
    if (kind == HAPPENED_KEEPSAKE) {
        view.attack = content->regions[happening->amount].keepsake;
        view.amount = 0;
    }
    if (kind == HAPPENED_ATTACK || kind == HAPPENED_HOLD_BACK || kind == HAPPENED_SPECIAL) {
        const Attack *attack = kind == HAPPENED_SPECIAL ? subject.special : subject.normal;
        view.attack = attack->name;
        view.text = attack->description;
    }
    // Monsters that are met together take their turns without entering, so each happening says whose it is in full.
    if (kind == HAPPENED_ENTER || subject.figure) {
        view.species = number_of(&subject);
        view.level = subject.level;
        view.max_hp = subject.max_hp;
        view.moonlit = subject.is_moonlit;
    }
    return view;
}

static void add_party(const Content *content, Arena *arena, const Fight *fight, SeatId seat, FightView *view) {
    TeammateView *team = ARENA_ARRAY(arena, TeammateView, view->you.size);
    for (int slot = 0; slot < view->you.size; slot++) {
        Contender member = fight_contender(fight, content, seat, slot);
        team[slot] = (TeammateView){member.name, number_of(&member), member.level, member.hp, member.max_hp};
    }
    view->team = team;
    view->team_count = view->you.size;
}

// Monsters that are all out at once have no reserves to hide.
static void add_foes(const Content *content, Arena *arena, const Fight *fight, SeatId seat, FightView *view) {
    FoeView *foes = ARENA_ARRAY(arena, FoeView, view->foe.size);
    for (int slot = 0; slot < view->foe.size; slot++) {
        Contender foe = fight_contender(fight, content, seat, slot);
        foes[slot] = (FoeView){foe.name, foe.figure, foe.hp, foe.max_hp};
    }
    view->foes = foes;
    view->foes_count = view->foe.size;
}

static void add_threats(const Content *content, Arena *arena, const Fight *fight, SeatId seat, FightView *view) {
    Threats *threats = ARENA_ARRAY(arena, Threats, 1);
    *threats = fight_threats(fight, seat);
    ThreatView *views = ARENA_ARRAY(arena, ThreatView, threats->count);
    for (int i = 0; i < threats->count; i++) {
        const Threat *threat = &threats->list[i];
        Contender monster = fight_contender(fight, content, seat, threat->monster.slot);
        views[i] = (ThreatView){
            .name = monster.name,
            .slot = threat->monster.slot,
            .hp = monster.hp,
            .max_hp = monster.max_hp,
            .target = fight_contender(fight, content, threat->target.seat, threat->target.slot).name,
            .damage = threat->damage,
            .later_damage = threat->later_damage,
            .rounds = threat->rounds,
            .rounds_count = threat->round_count,
            .leads = threat->leads,
            .quickens = threat->spur,
            .quickens_at = threat->spur_life,
            .blows = threat->blows,
            .target_place = fight_contender(fight, content, threat->target.seat, threat->target.slot).place,
        };
    }
    view->threats = views;
    view->threats_count = threats->count;
}

static ContenderView view_in_group(const Content *content, Arena *arena, const Fight *fight, SeatId seat,
                                   bool shows_choice) {
    ContenderView view = view_active(content, arena, fight, seat);
    view.has_chosen = shows_choice && fight_has_chosen(fight, seat);
    view.chosen = view.has_chosen ? choice_to_view(fight_group_choice(fight, seat)) : (ChoiceView){0};
    return view;
}

static void add_group(const Content *content, Arena *arena, const Fight *fight, SeatId viewer, bool shows_choices,
                      FightView *view) {
    ContenderView *allies = ARENA_ARRAY(arena, ContenderView, PLACES_MAX);
    view->allies = allies;
    view->allies_count = 0;
    for (SeatId seat = 0; fight_are_allies(fight, seat, viewer); seat++) {
        *(seat == viewer ? &view->you : &allies[view->allies_count++]) =
            view_in_group(content, arena, fight, seat, shows_choices);
    }
}

static void add_terms(const Fight *fight, SeatId seat, FightView *view) {
    const Match *match = &fight->match;
    const Clock *clock = &match->clock;
    view->has_clock = match->is_between_players && !view->has_result;
    view->clock =
        (ClockView){clock->rules.turn_ms, clock->seats[seat].bank_ms, clock->seats[fight_foe_of(fight, seat)].bank_ms};
    view->rated = match->terms.is_rated;
    view->stand_in = match->is_stand_in;
    view->tournament = fight->origin.kind == ORIGIN_TOURNAMENT ? fight->origin.id : 0;
    view->ending = match->ending;
    view->unpaid = match->is_unpaid;
    view->has_rating_change = match->terms.is_rated && view->has_result;
    view->rating_change = match->seats[seat].rating_change;
}

FightView view_fight_in_public(const Content *content, Arena *arena, const Fight *fight, SeatId seat,
                               const Happenings *happenings) {
    int event_count = happenings ? happenings->count : 0;
    HappeningView *event_views = ARENA_ARRAY(arena, HappeningView, event_count);
    for (int i = 0; i < event_count; i++) {
        event_views[i] = view_happening(content, fight, seat, &happenings->list[i]);
    }
    FightView view = {
        .id = fight->id,
        .kind = fight->kind,
        .turn = fight->turn,
        .you = view_active(content, arena, fight, seat),
        .foe = view_active(content, arena, fight, fight_foe_of(fight, seat)),
        .has_result = fight_is_over(fight),
        .result = fight_result(fight, seat),
        .bolted = fight_has_bolted(fight),
        .expedition = fight->loan.is_lent,
        .events = event_views,
        .events_count = event_count,
        .stage = fight->setting.scenery,
        .morning = fight->setting.is_morning,
        .portrait = fight->setting.portrait[0] != '\0' ? fight->setting.portrait : NULL,
        .attire = attire_to_view(&fight->seats[seat].attire),
        .foe_attire = attire_to_view(&fight->seats[fight_foe_of(fight, seat)].attire),
    };
    if (fight_is_double(fight)) {
        add_own_places(content, arena, fight, seat, false, &view);
        add_foes_places(content, arena, fight, team_other(fight->seats[seat].team), &view);
    }
    add_terms(fight, seat, &view);
    view_add_shown_teams(content, arena, fight, seat, &view);
    if (view.shown_count > 0 && (fight->turn == 1 || !happenings)) {
        view_introduce_teams(content, arena, &view);
    }
    if (fight_is_group_hollow(fight)) {
        add_group(content, arena, fight, seat, false, &view);
    }
    if (fight->kind == FIGHT_MONSTER) {
        add_threats(content, arena, fight, fight_foe_of(fight, seat), &view);
    }
    if (fight_lineup(fight, fight_foe_of(fight, seat)).is_together) {
        add_foes(content, arena, fight, fight_foe_of(fight, seat), &view);
    }
    return view;
}

static ForecastView view_forecast(Forecast forecast) {
    return (ForecastView){
        .cost = forecast.cost,
        .heals = forecast.heals,
        .has_least = forecast.has_damage,
        .least = forecast.damage_least,
        .most = forecast.damage_most,
        .if_read = forecast.damage_if_read,
        .advantage = forecast.advantage,
        .first = forecast.strikes_first,
        .effect = forecast.effect,
        .trait = forecast.trait,
        .status = forecast.status,
        .threat = forecast.threat,
        .deals = forecast.reserve_deals,
        .takes = forecast.reserve_takes,
        .faster = forecast.reserve_is_faster,
        .bolt_percent = forecast.bolt_percent,
        .restores = forecast.restores,
        .fells = forecast.fells,
        .if_braced = forecast.damage_if_braced,
        .if_pressed = forecast.loss_if_pressed,
        .stops = forecast.stops,
        .answers = forecast.answers,
        .rider = forecast.rider,
        .splash = forecast.splash,
        .suffers = forecast.suffers,
        .allies_suffer = forecast.allies_suffer,
    };
}

const Lantern *view_lent_lanterns(Arena *arena, int lanterns, int *count) {
    Lantern *listed = ARENA_ARRAY(arena, Lantern, LANTERN_COUNT);
    *count = 0;
    for (Lantern lantern = 0; lantern < LANTERN_COUNT; lantern++) {
        listed[*count] = lantern;
        *count += lanterns_have(lanterns, lantern);
    }
    return listed;
}

FightView view_fight(const Content *content, Arena *arena, const Fight *fight, SeatId seat, const Pack *pack,
                     const Happenings *happenings) {
    FightView view = view_fight_in_public(content, arena, fight, seat, happenings);
    Choices choices = fight_choices(fight, content, seat, pack);
    ChoiceView *choice_views = ARENA_ARRAY(arena, ChoiceView, choices.count);
    ForecastView *forecasts = ARENA_ARRAY(arena, ForecastView, choices.count);
    for (int i = 0; i < choices.count; i++) {
        choice_views[i] = choice_to_view(choices.list[i]);
        forecasts[i] = view_forecast(fight_forecast(fight, content, choices.list[i]));
    }
    view.forecasts = forecasts;
    view.forecasts_count = choices.count;
    view.stance = fight_stance(fight, seat);
    view.lanterns = view_lent_lanterns(arena, fight->loan.lanterns, &view.lanterns_count);
    view.choices = choice_views;
    view.choices_count = choices.count;
    view.rematch = fight->match.is_between_players && view.has_result && view.tournament == 0;
    view_add_picks(arena, fight, seat, &view);
    if (fight_is_double(fight)) {
        add_own_places(content, arena, fight, seat, true, &view);
    }
    if (fight_is_group_hollow(fight)) {
        add_group(content, arena, fight, seat, true, &view);
    }
    if (view.you.size > 1) {
        add_party(content, arena, fight, seat, &view);
    }
    return view;
}

Choice choice_in_fight(Choice choice, const Fight *fight, SeatId seat) {
    if (fight_is_double(fight)) {
        return choice; // it goes by places, which the rules fill in
    }
    Action action = choice.action;
    bool is_at_foe = action == ACTION_ATTACK || action == ACTION_SPECIAL || action == ACTION_HOLD_BACK ||
                     action == ACTION_LANTERN || action == ACTION_PARRY;
    ContenderId active = fight_active(fight, is_at_foe ? fight_foe_of(fight, seat) : seat);
    bool names_slot = action_names_reserve(action) || choice.is_aimed;
    choice.actor = fight_active(fight, seat);
    choice.target = (ContenderId){active.seat, names_slot ? choice.target.slot : active.slot};
    return choice;
}

ErrorCode refusal_error(Refusal refusal) {
    switch (refusal) {
    case REFUSAL_NOT_ENOUGH_HP: return ERROR_NOT_ENOUGH_HP;
    case REFUSAL_NOT_ENOUGH_ENERGY: return ERROR_NOT_ENOUGH_ENERGY;
    case REFUSAL_LODGE_FULL: return ERROR_LODGE_FULL;
    default: return ERROR_ILLEGAL_CHOICE;
    }
}

Likeness likeness_of(const Content *content, Arena *arena, const Contender *contender) {
    const Species *species = contender->species;
    if (!species) {
        return (Likeness){.key = contender->figure,
                          .figure = figure_to_view(content_figure(content, contender->figure), arena)};
    }
    Figure *figure = ARENA_ARRAY(arena, Figure, 1);
    *figure =
        figure_recoloured(species->figure, species->moonlit->colours, contender->is_moonlit ? FIGURE_COLOURS_MAX : 0);
    return (Likeness){.species = species->number,
                      .types = species->types,
                      .types_count = species->type_count,
                      .figure = figure_to_view(figure, arena),
                      .moonlit = contender->is_moonlit};
}
