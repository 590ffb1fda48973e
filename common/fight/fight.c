#include "common/fight/fight.h"

#include "common/fight/battle/spots.h"
#include "common/fight/doubles.h"
#include "common/fight/duel/foresight.h"
#include "common/fight/duel/group.h"
#include "common/fight/group_engine.h"

DEFINE_WORDS(fight_kind_words, "rival", "wild", "battle", "duel", "monster", "trainer");

static const Engine *engine_of(const Fight *fight) {
    if (fight_kind_is_in_person(fight->kind)) {
        return fight_is_group_hollow(fight) ? &group_engine : &duel_engine;
    }
    return fight->match.pick_step > 0 ? &picking_engine : &battle_engine;
}

static bool advance(Fight *fight, const Content *content, Happenings *happenings) {
    bool settled = false;
    int told = happenings->count;
    while (happenings->count <= HAPPENINGS_MAX - STEP_HAPPENINGS_MAX &&
           engine_of(fight)->advance(fight, content, happenings)) {
        settled = true;
    }
    for (; told < happenings->count; told++) {
        if (happenings->list[told].kind == HAPPENED_THROW) {
            fight->loan.lanterns &= ~(int)(1U << (unsigned)happenings->list[told].lantern);
        }
    }
    return settled;
}

static Pack pack_in_use(const Fight *fight, const Pack *own) {
    if (!fight->loan.is_lent) {
        return own ? *own : (Pack){0};
    }
    Pack lent = {0};
    for (Lantern lantern = 0; lantern < LANTERN_COUNT; lantern++) {
        lent.lanterns[lantern] = (int)((unsigned)fight->loan.lanterns >> (unsigned)lantern & 1U);
    }
    return lent;
}

bool fight_continue(Fight *fight, const Content *content, Happenings *happenings) {
    bool settled = advance(fight, content, happenings);
    fight->turn += settled;
    return settled;
}

void fight_open(Fight *fight, const Content *content, Happenings *happenings) {
    fight->turn = 1;
    engine_of(fight)->begin(fight, content, happenings);
}

bool fight_step(Fight *fight, const Content *content, Happenings *happenings) {
    bool settled = engine_of(fight)->advance(fight, content, happenings);
    fight->turn += settled;
    return settled;
}

void fight_begin(Fight *fight, const Content *content, Happenings *happenings) {
    fight_open(fight, content, happenings);
    advance(fight, content, happenings); // the computer may have the first strike
}

Choices fight_choices(const Fight *fight, const Content *content, SeatId seat, const Pack *pack) {
    Pack in_use = pack_in_use(fight, pack);
    return engine_of(fight)->choices(fight, content, seat, &in_use);
}

Forecast fight_forecast(const Fight *fight, const Content *content, Choice choice) {
    return engine_of(fight)->forecast(fight, content, choice);
}

Refusal fight_choose(Fight *fight, const Content *content, SeatId seat, Choice choice, const Pack *pack,
                     Happenings *happenings) {
    Pack in_use = pack_in_use(fight, pack);
    Refusal refusal = engine_of(fight)->choose(fight, content, seat, choice, &in_use);
    if (refusal == REFUSAL_NONE) {
        fight_continue(fight, content, happenings);
    }
    return refusal;
}

Refusal fight_choose_as_player(Fight *fight, const Content *content, SeatId seat, Choice choice, const Pack *pack,
                               Happenings *happenings) {
    if (fight->seats[seat].controller == CONTROLLER_PLAYER) {
        return fight_choose(fight, content, seat, choice, pack, happenings);
    }
    // Taking a seat back can undo the computer's choice, so it is tried on a copy.
    Fight trial = *fight;
    fight_set_controller(&trial, seat, CONTROLLER_PLAYER);
    Refusal refusal = fight_choose(&trial, content, seat, choice, pack, happenings);
    if (refusal == REFUSAL_NONE) {
        *fight = trial;
    }
    return refusal;
}

void fight_set_controller(Fight *fight, SeatId seat, Controller controller) {
    if (fight_is_group_hollow(fight) && controller == CONTROLLER_PLAYER &&
        fight->seats[seat].controller != controller) {
        group_withdraw_order(&fight->engine_state.duel, seat); // so that one who returns has this round too
    }
    fight->seats[seat].controller = controller;
    if (engine_of(fight) == &duel_engine) {
        fight->engine_state.duel.parties[seat].is_auto = controller != CONTROLLER_PLAYER;
    }
}

void fight_call_off(Fight *fight) {
    engine_of(fight)->call_off(fight);
    fight->match.ending = ENDING_VOID;
    fight->turn++;
}

// The seats must be those that the parties imply.
static bool has_double_seats(const Fight *fight) {
    const Battle *battle = &fight->engine_state.battle;
    bool is_whole = !battle->is_wild && fight->seat_count == battle_seat_at(battle, PLACES_MAX - 1) + 1;
    for (SpotId spot = 0; is_whole && spot < PLACES_MAX; spot++) {
        is_whole = fight->seats[battle_seat_at(battle, spot)].team == spot_team(spot) &&
                   PARTY_AT(battle, spot)->friends_from < PARTY_AT(battle, spot)->count;
    }
    return is_whole;
}

static bool has_playable_seats(const Fight *fight) {
    if (fight_is_double(fight)) {
        return has_double_seats(fight);
    }
    return fight->seat_count == ENGINE_SEAT_COUNT && fight->seats[SEAT_FIRST].team == TEAM_FIRST &&
           fight->seats[SEAT_SECOND].team == TEAM_SECOND;
}

bool fight_reconcile(Fight *fight, const Content *content) {
    bool is_whole = fight_is_group_hollow(fight) || has_playable_seats(fight);
    for (SeatId seat = 0; is_whole && seat < fight->seat_count; seat++) {
        Lineup lineup = fight_lineup(fight, seat);
        is_whole = lineup.active < lineup.size && engine_of(fight)->reconcile(fight, content, seat);
    }
    return is_whole;
}

Rng *fight_rng(Fight *fight) {
    return engine_of(fight)->rng(fight);
}

Awaited fight_awaited(const Fight *fight) {
    Awaited awaited = {0};
    for (SeatId seat = 0; seat < fight->seat_count; seat++) {
        awaited.seats[seat] = engine_of(fight)->awaits(fight, seat);
    }
    return awaited;
}

Choice fight_group_choice(const Fight *fight, SeatId seat) {
    return group_engine_chosen(fight, seat);
}

bool fight_has_chosen(const Fight *fight, SeatId seat) {
    if (fight_is_group_hollow(fight)) {
        return group_engine_duelist(fight, (ContenderId){seat, 0})->has_order;
    }
    if (fight->match.pick_step > 0) {
        return fight->match.seats[seat].picks[fight->match.pick_step - 1] != 0;
    }
    const Battle *battle = &fight->engine_state.battle;
    bool has_chosen = false;
    for (SpotId spot = 0; !fight_kind_is_in_person(fight->kind) && spot < battle_spot_count(battle); spot++) {
        has_chosen |= battle_seat_at(battle, spot) == seat && PLACE_AT(battle, spot)->has_choice;
    }
    return has_chosen;
}

Verdict fight_verdict(const Fight *fight) {
    return engine_of(fight)->verdict(fight);
}

Result fight_result(const Fight *fight, SeatId seat) {
    return verdict_result(fight_verdict(fight), fight->seats[seat].team);
}

SeatId fight_leader(const Fight *fight, TeamId team) {
    SeatId seat = 0;
    while (seat < fight->seat_count - 1 && fight->seats[seat].team != team) {
        seat++;
    }
    return seat;
}

SeatId fight_foe_of(const Fight *fight, SeatId seat) {
    return fight_leader(fight, team_other(fight->seats[seat].team));
}

ContenderId fight_active(const Fight *fight, SeatId seat) {
    return (ContenderId){seat, fight_lineup(fight, seat).active};
}

Lineup fight_lineup(const Fight *fight, SeatId seat) {
    return engine_of(fight)->lineup(fight, seat);
}

Contender fight_contender(const Fight *fight, const Content *content, SeatId seat, int slot) {
    return engine_of(fight)->contender(fight, content, seat, slot);
}

const Creature *fight_creature(const Fight *fight, SeatId seat, int slot) {
    return fight_kind_is_in_person(fight->kind)
               ? NULL
               : &fight->engine_state.battle.parties[fight->seats[seat].team].members[slot].creature;
}

void fight_drop_nicknames(Fight *fight, SeatId seat) {
    for (int slot = 0; !fight_kind_is_in_person(fight->kind) && slot < PARTY_MAX; slot++) {
        if (fight_owns(fight, seat, slot)) {
            fight->engine_state.battle.parties[fight->seats[seat].team].members[slot].creature.nickname[0] = '\0';
        }
    }
}

const Fighter *fight_fighter(const Fight *fight, SeatId seat, int slot) {
    if (!fight_kind_is_in_person(fight->kind)) {
        return NULL;
    }
    ContenderId id = {seat, slot};
    const Duelist *duelist =
        fight_is_group_hollow(fight) ? group_engine_duelist(fight, id) : duel_member(&fight->engine_state.duel, id);
    return duelist->is_monster ? NULL : &duelist->fighter;
}

bool fight_has_bolted(const Fight *fight) {
    return fight->kind == FIGHT_WILD && fight->engine_state.battle.has_bolted;
}

Threats fight_threats(const Fight *fight, SeatId seat) {
    if (fight_is_group_hollow(fight)) {
        return group_engine_threats(fight, seat);
    }
    return fight->kind == FIGHT_MONSTER ? duel_threats(&fight->engine_state.duel, seat) : (Threats){0};
}

Stance fight_stance(const Fight *fight, SeatId seat) {
    const Duel *duel = &fight->engine_state.duel;
    return fight->kind == FIGHT_DUEL && !fight_is_over(fight) ? duel_member(duel, duel_front(duel, seat))->stance
                                                              : STANCE_NONE;
}

bool fight_is_warded(const Fight *fight) {
    return fight_kind_is_in_person(fight->kind) && fight->engine_state.duel.is_warded;
}
