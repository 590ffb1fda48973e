// A hollow together behind the fight interface. The fight has a seat for each trainer and then one for the monsters,
// while the rules keep all the trainers in one party, so ids are translated on their way in and out.
#include "common/fight/group_engine.h"

#include "common/fight/duel/foresight.h"
#include "common/fight/duel/group.h"
#include "common/fight/duel/lookahead.h"

static SeatId monsters_seat(const Fight *fight) {
    return fight->seat_count - 1;
}

static ContenderId inward(const Fight *fight, ContenderId id) {
    return id.seat == monsters_seat(fight) ? group_monster(id.slot) : group_trainer(id.seat);
}

static ContenderId outward(const Fight *fight, ContenderId id) {
    return id.seat == SEAT_FIRST ? (ContenderId){id.slot, 0} : (ContenderId){monsters_seat(fight), id.slot};
}

static int place_of(ContenderId inner) {
    return inner.seat == SEAT_FIRST ? inner.slot + 1 : 0;
}

static Choice choice_outward(const Fight *fight, Choice choice) {
    choice.target_place = choice.action == ACTION_HELP ? place_of(choice.target) : 0;
    choice.actor = outward(fight, choice.actor);
    choice.target = outward(fight, choice.target);
    return choice;
}

static Choice choice_inward(const Fight *fight, Choice choice) {
    choice.actor = inward(fight, choice.actor);
    choice.target =
        choice.action == ACTION_HELP ? group_trainer(choice.target_place - 1) : group_monster(choice.target.slot);
    return choice;
}

static void tell_outward(const Fight *fight, Happenings *happenings, int first) {
    for (Happening *told = happenings->list + first; told < happenings->list + happenings->count; told++) {
        told->actor_place = place_of(told->actor);
        told->target_place = place_of(told->target);
        told->actor = outward(fight, told->actor);
        told->target = outward(fight, told->target);
    }
}

static void begin(Fight *fight, const Content *content, Happenings *happenings) {
    (void)content;
    int first = happenings->count;
    duel_begin(&fight->engine_state.duel, happenings);
    tell_outward(fight, happenings, first);
}

static bool awaits(const Fight *fight, SeatId seat) {
    return fight->seats[seat].controller == CONTROLLER_PLAYER && group_awaits(&fight->engine_state.duel, seat);
}

// A player whom the computer plays for keeps their choices, since making one takes the seat back from it.
static Duel as_chosen_from(const Fight *fight, SeatId seat) {
    Duel duel = fight->engine_state.duel;
    if (fight->seats[seat].player != 0 && fight->seats[seat].controller != CONTROLLER_PLAYER) {
        group_withdraw_order(&duel, seat);
    }
    return duel;
}

static Choices choices(const Fight *fight, const Content *content, SeatId seat, const Pack *pack) {
    (void)content;
    (void)pack;
    Duel duel = as_chosen_from(fight, seat);
    Choices all = awaits(fight, seat) || fight->seats[seat].player != 0 ? group_choices(&duel, seat) : (Choices){0};
    for (int i = 0; i < all.count; i++) {
        all.list[i] = choice_outward(fight, all.list[i]);
    }
    return all;
}

static Forecast forecast(const Fight *fight, const Content *content, Choice choice) {
    (void)content;
    Duel duel = as_chosen_from(fight, choice.actor.seat);
    return group_forecast(&duel, choice_inward(fight, choice));
}

static Refusal choose(Fight *fight, const Content *content, SeatId seat, Choice choice, const Pack *pack) {
    (void)content;
    (void)pack;
    bool is_open = fight->engine_state.duel.verdict == VERDICT_OPEN;
    if (is_open && choice.action != ACTION_FORFEIT && !awaits(fight, seat)) {
        return REFUSAL_WAITING_FOR_FRIENDS;
    }
    Refusal refusal = group_choose(&fight->engine_state.duel, seat, choice_inward(fight, choice));
    if (refusal == REFUSAL_NONE && choice.action == ACTION_AUTO) {
        fight->seats[seat].controller = CONTROLLER_GREEDY;
    }
    return refusal;
}

// The computer chooses as a round opens, so that the players see what it will do and can plan round it.
static void choose_for_computer(Fight *fight) {
    Duel *duel = &fight->engine_state.duel;
    for (SeatId seat = 0; seat < monsters_seat(fight) && !duel->has_choice; seat++) {
        if (fight->seats[seat].controller != CONTROLLER_PLAYER && group_awaits(duel, seat)) {
            lookahead_give_order(duel, seat);
        }
    }
}

static bool advance(Fight *fight, const Content *content, Happenings *happenings) {
    (void)content;
    int first = happenings->count;
    choose_for_computer(fight);
    bool has_stepped = group_step(&fight->engine_state.duel, happenings);
    choose_for_computer(fight);
    tell_outward(fight, happenings, first);
    return has_stepped;
}

static void call_off(Fight *fight) {
    duel_engine.call_off(fight);
}

static bool reconcile(Fight *fight, const Content *content, SeatId seat) {
    const Duel *duel = &fight->engine_state.duel;
    bool is_monsters = seat == monsters_seat(fight);
    bool is_whole =
        group_size(duel) == monsters_seat(fight) && fight->seats[seat].team == (is_monsters ? TEAM_SECOND : TEAM_FIRST);
    if (!is_monsters) {
        return is_whole && !duel_member(duel, group_trainer(seat))->is_monster;
    }
    for (int slot = 0; slot < duel->parties[SEAT_SECOND].count; slot++) {
        const Duelist *monster = duel_member(duel, group_monster(slot));
        is_whole &= monster->is_monster && monster->prey < group_size(duel);
    }
    return is_whole && fight->seats[seat].controller != CONTROLLER_PLAYER &&
           duel_engine.reconcile(fight, content, SEAT_SECOND);
}

static Rng *rng(Fight *fight) {
    return duel_engine.rng(fight);
}

static Verdict verdict(const Fight *fight) {
    return duel_engine.verdict(fight);
}

static Lineup lineup(const Fight *fight, SeatId seat) {
    return seat == monsters_seat(fight) ? duel_engine.lineup(fight, SEAT_SECOND) : (Lineup){.size = 1};
}

const Duelist *group_engine_duelist(const Fight *fight, ContenderId id) {
    return duel_member(&fight->engine_state.duel, inward(fight, id));
}

static Contender contender(const Fight *fight, const Content *content, SeatId seat, int slot) {
    ContenderId id = inward(fight, (ContenderId){seat, slot});
    Contender found = duel_engine.contender(fight, content, id.seat, id.slot);
    if (seat != monsters_seat(fight)) {
        found.name = fight->seats[seat].name;
        found.place = seat + 1;
    }
    return found;
}

Threats group_engine_threats(const Fight *fight, SeatId seat) {
    Threats threats = duel_threats(&fight->engine_state.duel, inward(fight, (ContenderId){seat, 0}).seat);
    for (Threat *threat = threats.list; threat < threats.list + threats.count; threat++) {
        threat->monster = outward(fight, threat->monster);
        threat->target = outward(fight, threat->target);
    }
    return threats;
}

Choice group_engine_chosen(const Fight *fight, SeatId seat) {
    return choice_outward(fight, group_chosen(&fight->engine_state.duel, seat));
}

const Engine group_engine = {begin,     choices, forecast, choose,  advance, call_off,
                             reconcile, rng,     awaits,   verdict, lineup,  contender};
