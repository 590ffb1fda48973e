#include "common/fight/duel/duel.h"

#include <assert.h>

void duel_enlist(Duel *duel, Side side, Duelist duelist) {
    DuelParty *party = &duel->parties[side];
    assert(party->count < BAND_MAX);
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

static bool takes_part(const Duel *duel, Side side, int slot) {
    return stands(&duel->parties[side], slot) && (duel->is_together || slot == duel->parties[side].front);
}

static const Duelist *front_of(const Duel *duel, Side side) {
    return &duel->parties[side].members[duel->parties[side].front];
}

// A monster has none, which is less than any trainer's.
static int dexterity_of(const Duelist *duelist) {
    return champion_of(duelist) ? champion_of(duelist)->dexterity(duelist) : 0;
}

static bool can_pay(const Duelist *duelist) {
    const Champion *champion = champion_of(duelist);
    return champion && champion->energy(duelist) >= champion->special_cost(duelist);
}

static void tell(const Duel *duel, Happenings *happenings, Side side, int slot, Happening happening) {
    const Duelist *duelist = &duel->parties[side].members[slot];
    happening.side = side;
    happening.slot = slot;
    happening.hp += duelist_life(duelist);
    happening.energy = champion_of(duelist) ? champion_of(duelist)->energy(duelist) : 0;
    happenings_add(happenings, happening);
}

void duel_begin(Duel *duel, Happenings *happenings) {
    int lead = dexterity_of(front_of(duel, SIDE_FIRST)) - dexterity_of(front_of(duel, SIDE_SECOND));
    duel->striker = lead > 0 || (lead == 0 && rng_coin(&duel->rng)) ? SIDE_FIRST : SIDE_SECOND;
    // Backwards, so that those in front are the last to be named.
    for (int place = SIDE_COUNT * BAND_MAX - 1; place >= 0; place--) {
        Side side = (Side)(place / BAND_MAX);
        if (takes_part(duel, side, place % BAND_MAX)) {
            tell(duel, happenings, side, place % BAND_MAX, (Happening){.kind = HAPPENED_ENTER});
        }
    }
}

static Refusal check(const Duel *duel, Side side, Choice choice) {
    if (duel->verdict != VERDICT_OPEN) {
        return REFUSAL_OVER;
    }
    if (choice.action == ACTION_FORFEIT) {
        return REFUSAL_NONE;
    }
    if (duel->striker != side || duel->parties[side].is_auto) {
        return REFUSAL_WAITING;
    }
    if (choice.action != ACTION_ATTACK && choice.action != ACTION_SPECIAL) {
        return choice.action == ACTION_AUTO ? REFUSAL_NONE : REFUSAL_NOT_HERE;
    }
    if (choice.is_aimed && !takes_part(duel, side_other(side), choice.slot)) {
        return REFUSAL_TARGET_FALLEN;
    }
    return choice.action == ACTION_ATTACK || can_pay(front_of(duel, side)) ? REFUSAL_NONE : REFUSAL_NOT_ENOUGH_ENERGY;
}

Choices duel_choices(const Duel *duel, Side side) {
    Choices choices;
    choices.count = 0;
    if (check(duel, side, (Choice){.action = ACTION_AUTO}) != REFUSAL_NONE) {
        return choices;
    }
    bool must_aim = duel->is_together && duel_standing(&duel->parties[side_other(side)]) > 1;
    for (Action action = 0; action < ACTION_COUNT; action++) {
        bool is_aimed = must_aim && (action == ACTION_ATTACK || action == ACTION_SPECIAL);
        for (int slot = 0; slot < (is_aimed ? BAND_MAX : 1); slot++) {
            Choice choice = {.action = action, .slot = slot, .is_aimed = is_aimed};
            if (check(duel, side, choice) == REFUSAL_NONE) {
                choices_add(&choices, choice);
            }
        }
    }
    return choices;
}

Refusal duel_choose(Duel *duel, Side side, Choice choice) {
    Refusal refusal = check(duel, side, choice);
    if (refusal == REFUSAL_NONE && choice.action == ACTION_AUTO) {
        duel->parties[side].is_auto = true;
    } else if (refusal == REFUSAL_NONE) {
        duel->has_choice = true;
        duel->chooser = side;
        duel->choice = choice;
    }
    return refusal;
}

// The next of a side steps forward when the one in front falls.
static void close_ranks(Duel *duel, Side side, Happenings *happenings) {
    DuelParty *party = &duel->parties[side];
    if (duel_standing(party) == 0) {
        duel->verdict = verdict_for_winner(side_other(side));
        return;
    }
    while (!stands(party, party->front)) {
        party->front = (party->front + 1) % party->count;
    }
    if (!duel->is_together) {
        tell(duel, happenings, side, party->front, (Happening){.kind = HAPPENED_ENTER});
    }
}

static void tell_wound(Duel *duel, Side side, Wound wound, Happenings *happenings) {
    int slot = duel->parties[side].front;
    if (wound.is_dodged) {
        tell(duel, happenings, side, slot, (Happening){.kind = HAPPENED_DODGE});
        return;
    }
    // The blow is told with the life that it left, before any came back.
    tell(duel, happenings, side, slot,
         (Happening){
             .kind = HAPPENED_DAMAGE, .hp = -wound.rallied, .amount = wound.loss, .advantage = wound.found_opening});
    if (wound.rallied > 0) {
        tell(duel, happenings, side, slot, (Happening){.kind = HAPPENED_RALLY, .amount = wound.rallied});
    } else if (wound.is_enraged) {
        tell(duel, happenings, side, slot, (Happening){.kind = HAPPENED_FURY});
    } else if (!stands(&duel->parties[side], slot)) {
        tell(duel, happenings, side, slot, (Happening){.kind = HAPPENED_FAINT});
    }
}

static void strike(Duel *duel, int slot, Action action, Happenings *happenings) {
    Side side = duel->striker;
    DuelParty *foes = &duel->parties[side_other(side)];
    Duelist *striker = &duel->parties[side].members[slot];
    Duelist *target = &foes->members[foes->front];
    const Champion *champion = action == ACTION_SPECIAL ? champion_of(striker) : NULL;
    int cost = champion ? champion->special_cost(striker) : 0;
    Blow blow = champion ? champion->special(striker, dexterity_of(target)) : brawler_of(striker)->attack(striker);
    duel->strikes++;
    tell(duel, happenings, side, slot,
         (Happening){.kind = champion ? HAPPENED_SPECIAL : HAPPENED_ATTACK, .amount = cost});

    Wound wound = brawler_of(target)->suffer(target, blow, &duel->rng);
    tell_wound(duel, side_other(side), wound, happenings);
    int drained = champion && !wound.is_dodged ? champion->follow_through(striker) : 0;
    if (drained > 0) {
        tell(duel, happenings, side, slot, (Happening){.kind = HAPPENED_DRAIN, .amount = drained});
    }
    if (!stands(foes, foes->front)) {
        close_ranks(duel, side_other(side), happenings);
    }
    if (champion && striker->is_open && duel->verdict == VERDICT_OPEN) {
        tell(duel, happenings, side, slot, (Happening){.kind = HAPPENED_OPENING});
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
        tell(duel, happenings, duel->chooser, duel->parties[duel->chooser].front,
             (Happening){.kind = HAPPENED_FORFEIT});
        duel->verdict = verdict_for_winner(side_other(duel->chooser));
        return true;
    }
    if (choice.is_aimed) {
        duel->parties[side_other(duel->striker)].front = choice.slot;
    }
    for (int slot = 0; slot < party->count && duel->verdict == VERDICT_OPEN; slot++) {
        if (takes_part(duel, duel->striker, slot)) {
            Action by_habit = can_pay(&party->members[slot]) ? ACTION_SPECIAL : ACTION_ATTACK;
            strike(duel, slot, is_chosen ? choice.action : by_habit, happenings);
        }
    }
    duel->striker = side_other(duel->striker);
    return true;
}

int duel_fight_out(Duel *duel) {
    Happenings unread;
    unread.count = 0;
    duel->parties[SIDE_FIRST].is_auto = duel->parties[SIDE_SECOND].is_auto = true;
    duel_begin(duel, &unread);
    while (duel_step(duel, &unread)) {
        unread.count = 0;
    }
    return duel->verdict == VERDICT_FIRST_WON ? 1 : -1;
}
