#include "common/fight/duel/group.h"

#include "common/fight/duel/turns.h"

static bool is_strike(Action action) {
    return action == ACTION_ATTACK || action == ACTION_SPECIAL;
}

static int first_fallen(const Duel *duel) {
    int slot = 0;
    while (duel_stands(duel, group_trainer(slot))) {
        slot++;
    }
    return slot;
}

// Fills in who acts, and a target that was left open.
static Choice completed(const Duel *duel, int trainer, Choice choice) {
    choice.actor = group_trainer(trainer);
    if (choice.action == ACTION_HELP) {
        choice.target = group_trainer(choice.target.slot < 0 ? first_fallen(duel) : choice.target.slot);
    } else if (is_strike(choice.action) || choice.action == ACTION_PARRY) {
        choice.target = choice.is_aimed ? group_monster(choice.target.slot) : duel_front(duel, SEAT_SECOND);
    } else {
        choice.target = choice.actor;
    }
    return choice;
}

static Refusal check_help(const Duel *duel, Choice choice) {
    if (choice.target.slot >= group_size(duel) || duel_stands(duel, choice.target)) {
        return REFUSAL_NOBODY_FALLEN;
    }
    return duelist_life(duel_member(duel, choice.actor)) > 1 ? REFUSAL_NONE : REFUSAL_NO_LIFE_TO_SHARE;
}

// Whether the rules allow a completed choice, whoever's turn it is.
static Refusal check_move(const Duel *duel, Choice choice) {
    if (choice.stance != STANCE_NONE) {
        return REFUSAL_NOT_HERE;
    }
    if (choice.action == ACTION_HELP) {
        return check_help(duel, choice);
    }
    if (!is_strike(choice.action) && choice.action != ACTION_PARRY) {
        return choice.action == ACTION_AUTO ? REFUSAL_NONE : REFUSAL_NOT_HERE;
    }
    if (!duel_takes_part(duel, choice.target)) {
        return REFUSAL_TARGET_FALLEN;
    }
    if (choice.action == ACTION_PARRY) {
        return duel_check_parry(duel, choice);
    }
    return choice.action == ACTION_ATTACK || duelist_can_pay_for_special(duel_member(duel, choice.actor))
               ? REFUSAL_NONE
               : REFUSAL_NOT_ENOUGH_ENERGY;
}

bool group_awaits(const Duel *duel, int trainer) {
    ContenderId id = group_trainer(trainer);
    return duel->verdict == VERDICT_OPEN && duel_stands(duel, id) && !duel_member(duel, id)->has_order;
}

static void offer(const Duel *duel, int trainer, Choice choice, Choices *choices) {
    choice = completed(duel, trainer, choice);
    if (choice.action == ACTION_FORFEIT || check_move(duel, choice) == REFUSAL_NONE) {
        choices_add(choices, choice);
    }
}

Choices group_choices(const Duel *duel, int trainer) {
    static const Action at_monsters[] = {ACTION_ATTACK, ACTION_SPECIAL, ACTION_PARRY};
    Choices choices;
    choices.count = 0;
    if (!group_awaits(duel, trainer)) {
        return choices;
    }
    bool is_aimed = duel->is_together && duel_standing(duel, SEAT_SECOND) > 1;
    for (const Action *action = at_monsters; action < at_monsters + sizeof at_monsters / sizeof *action; action++) {
        for (int slot = 0; slot < (is_aimed ? MONSTER_GROUP_MAX : 1); slot++) {
            offer(duel, trainer, (Choice){.action = *action, .target.slot = slot, .is_aimed = is_aimed}, &choices);
        }
    }
    for (int slot = 0; slot < group_size(duel); slot++) {
        offer(duel, trainer, (Choice){.action = ACTION_HELP, .target.slot = slot}, &choices);
    }
    offer(duel, trainer, (Choice){.action = ACTION_AUTO}, &choices);
    offer(duel, trainer, (Choice){.action = ACTION_FORFEIT}, &choices);
    return choices;
}

Refusal group_choose(Duel *duel, int trainer, Choice choice) {
    choice = completed(duel, trainer, choice);
    if (duel->verdict != VERDICT_OPEN) {
        return REFUSAL_OVER;
    }
    if (choice.action == ACTION_FORFEIT) {
        duel->has_choice = true;
        duel->choice = choice;
        return REFUSAL_NONE;
    }
    Refusal refusal = group_awaits(duel, trainer) ? check_move(duel, choice) : REFUSAL_WAITING_FOR_FRIENDS;
    if (refusal == REFUSAL_NONE && choice.action != ACTION_AUTO) {
        Duelist *own = &duel->parties[SEAT_FIRST].members[trainer];
        own->has_order = true;
        own->order = (Intent){choice.action, choice.target.slot};
    }
    return refusal;
}

void group_withdraw_order(Duel *duel, int trainer) {
    Duelist *own = &duel->parties[SEAT_FIRST].members[trainer];
    own->has_order = false;
    own->order = (Intent){0};
}

Choice group_chosen(const Duel *duel, int trainer) {
    Intent order = duel_member(duel, group_trainer(trainer))->order;
    return completed(
        duel, trainer,
        (Choice){.action = order.action, .target.slot = order.slot, .is_aimed = order.action != ACTION_HELP});
}

// An order that a friend has made needless is not wasted: it becomes a strike at the monster in front.
static void carry_out(Duel *duel, int trainer, Happenings *happenings) {
    Choice choice = group_chosen(duel, trainer);
    if (check_move(duel, choice) != REFUSAL_NONE) {
        // An orc who has been mended out of a fury may no longer be able to pay.
        bool is_special =
            choice.action == ACTION_SPECIAL && duelist_can_pay_for_special(duel_member(duel, choice.actor));
        choice = completed(duel, trainer, (Choice){.action = is_special ? ACTION_SPECIAL : ACTION_ATTACK});
    }
    turn_of_trainer(duel, choice, happenings);
}

void group_play_round(Duel *duel, Happenings *happenings) {
    Duelist *trainers = duel->parties[SEAT_FIRST].members;
    // Strikes go first, so that nobody pays to parry a monster which then falls or is delayed.
    for (int pass = 0; pass < 2; pass++) {
        for (int slot = 0; slot < group_size(duel) && duel->verdict == VERDICT_OPEN; slot++) {
            if (trainers[slot].has_order && is_strike(trainers[slot].order.action) == (pass == 0)) {
                carry_out(duel, slot, happenings);
            }
        }
    }
    turn_of_monsters(duel, SEAT_SECOND, happenings);
    for (int slot = 0; slot < group_size(duel); slot++) {
        group_withdraw_order(duel, slot);
    }
}

bool group_step(Duel *duel, Happenings *happenings) {
    if (duel->has_choice) {
        duel_tell(duel, happenings, duel->choice.actor, duel->choice.actor, (Happening){.kind = HAPPENED_FORFEIT});
        duel->verdict = VERDICT_SECOND_WON;
        duel->has_choice = false;
        duel->choice = (Choice){0};
        return true;
    }
    bool is_ready = duel->verdict == VERDICT_OPEN;
    for (int slot = 0; slot < group_size(duel); slot++) {
        is_ready &= !group_awaits(duel, slot);
    }
    if (is_ready) {
        group_play_round(duel, happenings);
    }
    return is_ready;
}
