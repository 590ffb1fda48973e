#include "common/fight/duel/duel.h"

#include "common/fight/duel/instinct.h"
#include "common/fight/duel/shelter.h"
#include "common/fight/duel/turns.h"

#include <assert.h>

void duel_add_duelist(Duel *duel, SeatId seat, Duelist duelist) {
    DuelParty *party = &duel->parties[seat];
    assert(party->count < MONSTER_GROUP_MAX);
    party->members[party->count++] = duelist;
}

static const Duelist *front_of(const Duel *duel, SeatId seat) {
    return duel_member(duel, duel_front(duel, seat));
}

void duel_begin(Duel *duel, Happenings *happenings) {
    int lead = duelist_dexterity(front_of(duel, SEAT_FIRST)) - duelist_dexterity(front_of(duel, SEAT_SECOND));
    duel->striker = lead > 0 || (lead == 0 && rng_coin(&duel->rng)) ? SEAT_FIRST : SEAT_SECOND;
    // Backwards, so that those in front are the last to be named.
    for (int place = ENGINE_SEAT_COUNT * MONSTER_GROUP_MAX - 1; place >= 0; place--) {
        ContenderId entering = {place / MONSTER_GROUP_MAX, place % MONSTER_GROUP_MAX};
        if (duel_takes_part(duel, entering)) {
            duel_tell(duel, happenings, entering, entering, (Happening){.kind = HAPPENED_ENTER});
        }
    }
}

// Fills in who acts, and the target of a choice that is not aimed.
static Choice completed(const Duel *duel, SeatId seat, Choice choice) {
    bool is_at_foe = choice.action == ACTION_ATTACK || choice.action == ACTION_SPECIAL || choice.action == ACTION_PARRY;
    choice.actor = duel_front(duel, seat);
    if (!choice.is_aimed) {
        choice.target = duel_front(duel, is_at_foe ? engine_other_seat(seat) : seat);
    }
    return choice;
}

static bool is_between_trainers(const Duel *duel) {
    return !duel_has_monsters(duel, SEAT_FIRST) && !duel_has_monsters(duel, SEAT_SECOND);
}

// For a completed choice.
static Refusal check(const Duel *duel, Choice choice) {
    SeatId seat = choice.actor.seat;
    if (duel->verdict != VERDICT_OPEN) {
        return REFUSAL_OVER;
    }
    if (choice.action == ACTION_FORFEIT) {
        return REFUSAL_NONE;
    }
    if (duel->striker != seat || duel->parties[seat].is_auto) {
        return REFUSAL_WAITING;
    }
    if (choice.action != ACTION_ATTACK && choice.action != ACTION_SPECIAL && choice.action != ACTION_PARRY) {
        return choice.action == ACTION_AUTO ? REFUSAL_NONE : REFUSAL_NOT_HERE;
    }
    if (choice.target.seat != engine_other_seat(seat) || !duel_takes_part(duel, choice.target)) {
        return REFUSAL_TARGET_FALLEN;
    }
    if (choice.stance != STANCE_NONE && !is_between_trainers(duel)) {
        return REFUSAL_NOT_HERE;
    }
    if (choice.action == ACTION_PARRY) {
        return duel_check_parry(duel, choice);
    }
    return choice.action == ACTION_ATTACK || duelist_can_pay_for_special(front_of(duel, seat))
               ? REFUSAL_NONE
               : REFUSAL_NOT_ENOUGH_ENERGY;
}

static void offer(const Duel *duel, SeatId seat, Choice choice, Choices *choices) {
    choice = completed(duel, seat, choice);
    if (check(duel, choice) == REFUSAL_NONE) {
        choices_add(choices, choice);
    }
}

static void offer_variants(const Duel *duel, SeatId seat, Action action, Choices *choices) {
    SeatId foe = engine_other_seat(seat);
    bool is_aimed = duel->is_together && duel_standing(duel, foe) > 1;
    for (int slot = 0; slot < (is_aimed ? duel->parties[foe].count : 1); slot++) {
        for (Stance stance = STANCE_NONE; stance < (is_between_trainers(duel) ? STANCE_COUNT : 1); stance++) {
            offer(duel, seat, (Choice){.action = action, .target = {foe, slot}, .is_aimed = is_aimed, .stance = stance},
                  choices);
        }
    }
}

Choices duel_choices(const Duel *duel, SeatId seat) {
    Choices choices;
    choices.count = 0;
    if (check(duel, completed(duel, seat, (Choice){.action = ACTION_AUTO})) == REFUSAL_NONE) {
        offer_variants(duel, seat, ACTION_ATTACK, &choices);
        offer_variants(duel, seat, ACTION_SPECIAL, &choices);
        offer_variants(duel, seat, ACTION_PARRY, &choices);
        offer(duel, seat, (Choice){.action = ACTION_AUTO}, &choices);
        offer(duel, seat, (Choice){.action = ACTION_FORFEIT}, &choices);
    }
    return choices;
}

Refusal duel_choose(Duel *duel, SeatId seat, Choice choice) {
    choice = completed(duel, seat, choice);
    Refusal refusal = check(duel, choice);
    if (refusal == REFUSAL_NONE && choice.action == ACTION_AUTO) {
        duel->parties[seat].is_auto = true;
    } else if (refusal == REFUSAL_NONE) {
        duel->has_choice = true;
        duel->choice = choice;
    }
    return refusal;
}

Choice duel_automatic_choice(const Duel *duel, SeatId seat, Rng *rng) {
    const Duelist *own = front_of(duel, seat);
    Choice choice = {.action = duelist_can_pay_for_special(own) ? ACTION_SPECIAL : ACTION_ATTACK};
    if (is_between_trainers(duel)) {
        choice = instinct_choice(own, front_of(duel, engine_other_seat(seat)), rng);
    } else if (duel->is_warded) {
        choice = shelter_choice(duel, seat);
    }
    return completed(duel, seat, choice);
}

bool duel_step(Duel *duel, Happenings *happenings) {
    SeatId seat = duel->striker;
    Choice choice = duel->choice;
    bool is_chosen = duel->has_choice;
    if (duel->verdict != VERDICT_OPEN || !(is_chosen || duel->parties[seat].is_auto)) {
        return false;
    }
    duel->has_choice = false;
    duel->choice = (Choice){0};
    if (choice.action == ACTION_FORFEIT) {
        duel_tell(duel, happenings, choice.actor, choice.actor, (Happening){.kind = HAPPENED_FORFEIT});
        duel->verdict = verdict_for_winner(team_other(engine_team_of(choice.actor.seat)));
        return true;
    }
    if (duel_has_monsters(duel, seat)) {
        turn_of_monsters(duel, seat, happenings);
    } else {
        turn_of_trainer(duel, is_chosen ? choice : duel_automatic_choice(duel, seat, &duel->rng), happenings);
    }
    duel->striker = engine_other_seat(seat);
    return true;
}

int duel_fight_out(Duel *duel) {
    duel->parties[SEAT_FIRST].is_auto = duel->parties[SEAT_SECOND].is_auto = true;
    duel_begin(duel, NULL);
    while (duel->verdict == VERDICT_OPEN) {
        duel_step(duel, NULL);
    }
    return duel->verdict == VERDICT_FIRST_WON ? 1 : -1;
}

void duel_play_round(Duel *duel, SeatId seat, Choice choice) {
    turn_of_trainer(duel, completed(duel, seat, choice), NULL);
    turn_of_monsters(duel, engine_other_seat(seat), NULL);
}

bool duel_play_out(Duel *duel, SeatId seat) {
    while (duel->verdict == VERDICT_OPEN) {
        duel_play_round(duel, seat, duel_automatic_choice(duel, seat, &duel->rng));
    }
    return duel->verdict == verdict_for_winner(engine_team_of(seat));
}
