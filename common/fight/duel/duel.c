#include "common/fight/duel/duel.h"

#include <assert.h>

void duel_add_duelist(Duel *duel, SeatId seat, Duelist duelist) {
    DuelParty *party = &duel->parties[seat];
    assert(party->count < MONSTER_GROUP_MAX);
    party->members[party->count++] = duelist;
}

static bool stands(const DuelParty *party, int slot) {
    return slot >= 0 && slot < party->count && duelist_life(&party->members[slot]) != FALLEN;
}

int duel_standing(const DuelParty *party) {
    int standing = 0;
    for (int slot = 0; slot < party->count; slot++) {
        standing += stands(party, slot);
    }
    return standing;
}

static bool takes_part(const Duel *duel, SeatId seat, int slot) {
    return stands(&duel->parties[seat], slot) && (duel->is_together || slot == duel->parties[seat].front);
}

static const Duelist *front_of(const Duel *duel, SeatId seat) {
    return &duel->parties[seat].members[duel->parties[seat].front];
}

// A monster counts as 0, which is less than any trainer's.
static int dexterity_of(const Duelist *duelist) {
    return special_moves_of(duelist) ? special_moves_of(duelist)->dexterity(duelist) : 0;
}

static bool can_pay(const Duelist *duelist) {
    const SpecialMoves *specials = special_moves_of(duelist);
    return specials && specials->energy(duelist) >= specials->special_cost(duelist);
}

static ContenderId front_id(const Duel *duel, SeatId seat) {
    return (ContenderId){seat, duel->parties[seat].front};
}

static void tell_between(const Duel *duel, Happenings *happenings, ContenderId actor, ContenderId target,
                         Happening happening) {
    happening.actor = actor;
    happening.target = target;
    ContenderId subject = happening_subject(&happening);
    const Duelist *duelist = &duel->parties[subject.seat].members[subject.slot];
    happening.hp += duelist_life(duelist);
    happening.energy = special_moves_of(duelist) ? special_moves_of(duelist)->energy(duelist) : 0;
    happenings_add(happenings, happening);
}

// Reports something that involves only one duelist.
static void tell(const Duel *duel, Happenings *happenings, ContenderId who, Happening happening) {
    tell_between(duel, happenings, who, who, happening);
}

void duel_begin(Duel *duel, Happenings *happenings) {
    int lead = dexterity_of(front_of(duel, SEAT_FIRST)) - dexterity_of(front_of(duel, SEAT_SECOND));
    duel->striker = lead > 0 || (lead == 0 && rng_coin(&duel->rng)) ? SEAT_FIRST : SEAT_SECOND;
    // Backwards, so that those in front are the last to be named.
    for (int place = ENGINE_SEAT_COUNT * MONSTER_GROUP_MAX - 1; place >= 0; place--) {
        ContenderId entering = {place / MONSTER_GROUP_MAX, place % MONSTER_GROUP_MAX};
        if (takes_part(duel, entering.seat, entering.slot)) {
            tell(duel, happenings, entering, (Happening){.kind = HAPPENED_ENTER});
        }
    }
}

static Refusal check(const Duel *duel, SeatId seat, Choice choice) {
    if (duel->verdict != VERDICT_OPEN) {
        return REFUSAL_OVER;
    }
    if (choice.action == ACTION_FORFEIT) {
        return REFUSAL_NONE;
    }
    if (duel->striker != seat || duel->parties[seat].is_auto) {
        return REFUSAL_WAITING;
    }
    if (choice.action != ACTION_ATTACK && choice.action != ACTION_SPECIAL) {
        return choice.action == ACTION_AUTO ? REFUSAL_NONE : REFUSAL_NOT_HERE;
    }
    ContenderId target = choice.target;
    if (choice.is_aimed && (target.seat != engine_other_seat(seat) || !takes_part(duel, target.seat, target.slot))) {
        return REFUSAL_TARGET_FALLEN;
    }
    return choice.action == ACTION_ATTACK || can_pay(front_of(duel, seat)) ? REFUSAL_NONE : REFUSAL_NOT_ENOUGH_ENERGY;
}

Choices duel_choices(const Duel *duel, SeatId seat) {
    Choices choices;
    choices.count = 0;
    if (check(duel, seat, (Choice){.action = ACTION_AUTO}) != REFUSAL_NONE) {
        return choices;
    }
    bool must_aim = duel->is_together && duel_standing(&duel->parties[engine_other_seat(seat)]) > 1;
    for (Action action = 0; action < ACTION_COUNT; action++) {
        bool is_strike = action == ACTION_ATTACK || action == ACTION_SPECIAL;
        bool is_aimed = must_aim && is_strike;
        for (int slot = 0; slot < (is_aimed ? MONSTER_GROUP_MAX : 1); slot++) {
            Choice choice = {.action = action, .actor = front_id(duel, seat), .is_aimed = is_aimed};
            choice.target = front_id(duel, is_strike ? engine_other_seat(seat) : seat);
            choice.target.slot = is_aimed ? slot : choice.target.slot;
            if (check(duel, seat, choice) == REFUSAL_NONE) {
                choices_add(&choices, choice);
            }
        }
    }
    return choices;
}

Refusal duel_choose(Duel *duel, SeatId seat, Choice choice) {
    Refusal refusal = check(duel, seat, choice);
    if (refusal == REFUSAL_NONE && choice.action == ACTION_AUTO) {
        duel->parties[seat].is_auto = true;
    } else if (refusal == REFUSAL_NONE) {
        duel->has_choice = true;
        duel->chooser = seat;
        duel->choice = choice;
    }
    return refusal;
}

// The next of a party steps forward when the one in front falls.
static void replace_fallen(Duel *duel, SeatId seat, Happenings *happenings) {
    DuelParty *party = &duel->parties[seat];
    if (duel_standing(party) == 0) {
        duel->verdict = verdict_for_winner(team_other(engine_team_of(seat)));
        return;
    }
    while (!stands(party, party->front)) {
        party->front = (party->front + 1) % party->count;
    }
    if (!duel->is_together) {
        tell(duel, happenings, front_id(duel, seat), (Happening){.kind = HAPPENED_ENTER});
    }
}

static void tell_wound(Duel *duel, ContenderId actor, ContenderId target, Wound wound, Happenings *happenings) {
    if (wound.is_dodged) {
        tell_between(duel, happenings, actor, target, (Happening){.kind = HAPPENED_DODGE});
        return;
    }
    // The damage shows the life that it left, before a rally gave any back.
    tell_between(
        duel, happenings, actor, target,
        (Happening){
            .kind = HAPPENED_DAMAGE, .hp = -wound.rallied, .amount = wound.loss, .advantage = wound.found_opening});
    if (wound.rallied > 0) {
        tell(duel, happenings, target, (Happening){.kind = HAPPENED_RALLY, .amount = wound.rallied});
    } else if (wound.is_enraged) {
        tell(duel, happenings, target, (Happening){.kind = HAPPENED_FURY});
    } else if (!stands(&duel->parties[target.seat], target.slot)) {
        tell_between(duel, happenings, actor, target, (Happening){.kind = HAPPENED_FAINT});
    }
}

static void strike(Duel *duel, ContenderId actor, Action action, Happenings *happenings) {
    ContenderId target = front_id(duel, engine_other_seat(actor.seat));
    Duelist *striker = &duel->parties[actor.seat].members[actor.slot];
    Duelist *struck = &duel->parties[target.seat].members[target.slot];
    const SpecialMoves *specials = action == ACTION_SPECIAL ? special_moves_of(striker) : NULL;
    int cost = specials ? specials->special_cost(striker) : 0;
    Blow blow = specials ? specials->special(striker, dexterity_of(struck)) : basic_moves_of(striker)->attack(striker);
    duel->strikes++;
    tell_between(duel, happenings, actor, target,
                 (Happening){.kind = specials ? HAPPENED_SPECIAL : HAPPENED_ATTACK, .amount = cost});

    Wound wound = basic_moves_of(struck)->suffer(struck, blow, &duel->rng);
    tell_wound(duel, actor, target, wound, happenings);
    int drained = specials && !wound.is_dodged ? specials->follow_through(striker) : 0;
    if (drained > 0) {
        tell(duel, happenings, actor, (Happening){.kind = HAPPENED_DRAIN, .amount = drained});
    }
    if (!stands(&duel->parties[target.seat], target.slot)) {
        replace_fallen(duel, target.seat, happenings);
    }
    if (specials && striker->is_open && duel->verdict == VERDICT_OPEN) {
        tell(duel, happenings, actor, (Happening){.kind = HAPPENED_OPENING});
    }
}

bool duel_step(Duel *duel, Happenings *happenings) {
    const DuelParty *party = &duel->parties[duel->striker];
    Choice choice = duel->choice;
    bool is_chosen = duel->has_choice;
    if (duel->verdict != VERDICT_OPEN || !(is_chosen || party->is_auto)) {
        return false;
    }
    duel->has_choice = false;
    duel->choice = (Choice){0};
    if (choice.action == ACTION_FORFEIT) {
        tell(duel, happenings, front_id(duel, duel->chooser), (Happening){.kind = HAPPENED_FORFEIT});
        duel->verdict = verdict_for_winner(team_other(engine_team_of(duel->chooser)));
        return true;
    }
    if (choice.is_aimed) {
        duel->parties[choice.target.seat].front = choice.target.slot;
    }
    for (int slot = 0; slot < party->count && duel->verdict == VERDICT_OPEN; slot++) {
        if (takes_part(duel, duel->striker, slot)) {
            Action automatic = can_pay(&party->members[slot]) ? ACTION_SPECIAL : ACTION_ATTACK;
            strike(duel, (ContenderId){duel->striker, slot}, is_chosen ? choice.action : automatic, happenings);
        }
    }
    duel->striker = engine_other_seat(duel->striker);
    return true;
}

int duel_fight_out(Duel *duel) {
    Happenings unread;
    unread.count = 0;
    duel->parties[SEAT_FIRST].is_auto = duel->parties[SEAT_SECOND].is_auto = true;
    duel_begin(duel, &unread);
    while (duel_step(duel, &unread)) {
        unread.count = 0;
    }
    return duel->verdict == VERDICT_FIRST_WON ? 1 : -1;
}
