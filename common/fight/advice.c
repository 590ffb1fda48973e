#include "common/fight/advice.h"

#include "common/fight/battle/spots.h"
#include "common/fight/duel/careful.h"
#include "common/fight/duel/lookahead.h"
#include "common/fight/picking.h"

static bool is_under_battle_rules(const Fight *fight) {
    return !fight_kind_is_in_person(fight->kind) && !fight_is_picking(fight);
}

static SeatId next_in_battle(const Fight *fight) {
    const Battle *battle = &fight->engine_state.battle;
    for (SpotId spot = 0; spot < battle_spot_count(battle); spot++) {
        SeatId seat = battle_seat_at(battle, spot);
        if (fight->seats[seat].controller == CONTROLLER_PLAYER && battle_awaits_spot(battle, spot)) {
            return seat;
        }
    }
    return SEAT_NONE;
}

SeatId fight_next_to_choose(const Fight *fight) {
    if (is_under_battle_rules(fight)) {
        return next_in_battle(fight);
    }
    Awaited awaited = fight_awaited(fight);
    for (SeatId seat = 0; seat < fight->seat_count; seat++) {
        if (fight->seats[seat].controller == CONTROLLER_PLAYER && awaited.seats[seat]) {
            return seat;
        }
    }
    return SEAT_NONE;
}

void fight_list_choices(const Fight *fight, const Content *content, SeatId seat, const Pack *pack, Choices *choices) {
    if (is_under_battle_rules(fight)) {
        battle_list_choices(&fight->engine_state.battle, content, seat, pack, choices);
    } else {
        *choices = fight_choices(fight, content, seat, pack);
    }
}

// `auto` and giving up come last in a list, and are not ways of playing.
static Choice any_move(const Fight *fight, const Content *content, SeatId seat, Rng *rng) {
    Choices legal = fight_choices(fight, content, seat, &(Pack){0});
    int count = 1;
    while (legal.list[count].action != ACTION_AUTO && legal.list[count].action != ACTION_FORFEIT) {
        count++;
    }
    return legal.list[rng_between(rng, 0, count - 1)];
}

static Choice advice_in_group(const Fight *fight, SeatId seat) {
    Fight trial = *fight;
    fight_set_controller(&trial, seat, CONTROLLER_PLAYER);
    lookahead_give_order(&trial.engine_state.duel, seat);
    return fight_group_choice(&trial, seat);
}

Choice fight_advice(const Fight *fight, const Content *content, SeatId seat, Controller controller, Rng *rng) {
    if (is_under_battle_rules(fight)) {
        return opponent_choice(&fight->engine_state.battle, content, seat, controller, rng);
    }
    if (controller == CONTROLLER_RANDOM || controller == CONTROLLER_WILD) {
        return any_move(fight, content, seat, rng);
    }
    if (fight_is_picking(fight)) {
        ContenderId picked = {seat, fight_computers_pick(fight, content, seat, rng)};
        return (Choice){.action = ACTION_PICK, .actor = {seat, 0}, .target = picked};
    }
    if (fight_is_group_hollow(fight)) {
        return advice_in_group(fight, seat);
    }
    const Duel *duel = &fight->engine_state.duel;
    return fight->kind == FIGHT_MONSTER && controller != CONTROLLER_GREEDY ? careful_choice_in(duel, seat)
                                                                           : duel_automatic_choice(duel, seat, rng);
}

Choice fight_advice_by_plan(const Fight *fight, const Content *content, SeatId seat, SearchPlan plan, Rng *rng) {
    return opponent_choice_by_plan(&fight->engine_state.battle, content, seat, plan, rng);
}

bool fight_is_at_round(const Fight *fight) {
    return fight_kind_is_in_person(fight->kind) ||
           (!fight_is_picking(fight) && !battle_is_replacing(&fight->engine_state.battle));
}

int fight_rounds(const Fight *fight) {
    return fight_kind_is_in_person(fight->kind) ? fight->engine_state.duel.strikes
                                                : fight->engine_state.battle.rounds_played;
}
