#include "server/fights/views.h"

#include "server/fights/live_fight.h"
#include "server/trainers/trainers.h"

static int number_of(const Contender *contender) {
    return contender->species ? contender->species->number : 0;
}

static ContenderView view_side(const Content *content, Arena *arena, const Fight *fight, Side side) {
    Lineup lineup = fight_lineup(fight, side);
    Contender active = fight_contender(fight, content, side, lineup.active);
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
        .trainer = fight->seats[side].name[0] != '\0' ? fight->seats[side].name : NULL,
        .slot = lineup.active,
        .size = lineup.size,
    };
    for (Status status = STATUS_BURN; status < STATUS_COUNT; status++) {
        if (active.statuses[status]) {
            view.status = statuses[view.statuses_count++] = status;
        }
    }
    for (int slot = 0; slot < lineup.size; slot++) {
        view.standing += fight_contender(fight, content, side, slot).hp > 0;
    }
    return view;
}

static HappeningView view_happening(const Content *content, const Fight *fight, Side viewer,
                                    const Happening *happening) {
    Contender subject = fight_contender(fight, content, happening->side, happening->slot);
    HappeningKind kind = happening->kind;
    HappeningView view = {
        .kind = kind,
        .side = happening->side == viewer ? PARTY_YOU : PARTY_FOE,
        .name = subject.name,
        .hp = happening->hp,
        .amount = happening->amount,
        .advantage = happening->advantage,
        .guarded = happening->guarded,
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
        .slot = subject.figure ? happening->slot : 0,
    };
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
    }
    return view;
}

static void add_team(const Content *content, Arena *arena, const Fight *fight, Side side, FightView *view) {
    TeammateView *team = ARENA_ARRAY(arena, TeammateView, view->you.size);
    for (int slot = 0; slot < view->you.size; slot++) {
        Contender member = fight_contender(fight, content, side, slot);
        team[slot] = (TeammateView){member.name, number_of(&member), member.level, member.hp, member.max_hp};
    }
    view->team = team;
    view->team_count = view->you.size;
}

// Those who are all out at once keep no secret by their number.
static void add_foes(const Content *content, Arena *arena, const Fight *fight, Side side, FightView *view) {
    FoeView *foes = ARENA_ARRAY(arena, FoeView, view->foe.size);
    for (int slot = 0; slot < view->foe.size; slot++) {
        Contender foe = fight_contender(fight, content, side, slot);
        foes[slot] = (FoeView){foe.name, foe.figure, foe.hp, foe.max_hp};
    }
    view->foes = foes;
    view->foes_count = view->foe.size;
}

static void add_terms(const Fight *fight, Side side, FightView *view) {
    const Match *match = &fight->match;
    const Clock *clock = &match->clock;
    view->has_clock = match->is_between_players && !view->has_result;
    view->clock = (ClockView){clock->rules.turn_ms, clock->sides[side].bank_ms, clock->sides[side_other(side)].bank_ms};
    view->rated = match->terms.is_rated;
    view->stand_in = match->is_stand_in;
    view->ending = match->ending;
    view->unpaid = match->is_unpaid;
    view->has_rating_change = match->terms.is_rated && view->has_result;
    view->rating_change = match->sides[side].rating_change;
}

FightView view_fight_in_public(const Content *content, Arena *arena, const Fight *fight, Side side,
                               const Happenings *happenings) {
    int event_count = happenings ? happenings->count : 0;
    HappeningView *event_views = ARENA_ARRAY(arena, HappeningView, event_count);
    for (int i = 0; i < event_count; i++) {
        event_views[i] = view_happening(content, fight, side, &happenings->list[i]);
    }
    FightView view = {
        .id = fight->id,
        .kind = fight->kind,
        .turn = fight->turn,
        .you = view_side(content, arena, fight, side),
        .foe = view_side(content, arena, fight, side_other(side)),
        .has_result = fight_is_over(fight),
        .result = verdict_result(fight_verdict(fight), side),
        .events = event_views,
        .events_count = event_count,
    };
    add_terms(fight, side, &view);
    if (fight_lineup(fight, side_other(side)).is_together) {
        add_foes(content, arena, fight, side_other(side), &view);
    }
    return view;
}

FightView view_fight(const Content *content, Arena *arena, const Player *player, const Happenings *happenings) {
    const Fight *fight = &live_fight_of(player)->fight;
    Side side = player_side(player);
    FightView view = view_fight_in_public(content, arena, fight, side, happenings);
    Pack pack = trainer_pack(trainer_of(player), collection_of(player));
    Choices choices = fight_choices(fight, content, side, &pack);
    ChoiceView *choice_views = ARENA_ARRAY(arena, ChoiceView, choices.count);
    for (int i = 0; i < choices.count; i++) {
        choice_views[i] = choice_to_view(choices.list[i]);
    }
    view.choices = choice_views;
    view.choices_count = choices.count;
    view.rematch = fight->match.is_between_players && view.has_result;
    if (view.you.size > 1) {
        add_team(content, arena, fight, side, &view);
    }
    return view;
}
