#include "common/fight/duel/duel_state.h"

bool duel_stands(const Duel *duel, ContenderId id) {
    return id.slot >= 0 && id.slot < duel->parties[id.seat].count && duelist_life(duel_member(duel, id)) != FALLEN;
}

bool duel_takes_part(const Duel *duel, ContenderId id) {
    bool are_all_out = duel->is_together || (id.seat == SEAT_FIRST && duel_is_group(duel));
    return duel_stands(duel, id) && (are_all_out || id.slot == duel->parties[id.seat].front);
}

int duel_standing(const Duel *duel, SeatId seat) {
    int standing = 0;
    for (int slot = 0; slot < duel->parties[seat].count; slot++) {
        standing += duel_stands(duel, (ContenderId){seat, slot});
    }
    return standing;
}

ContenderId duel_prey_of(const Duel *duel, ContenderId monster) {
    return duel_is_group(duel) ? group_trainer(duel_member(duel, monster)->prey)
                               : duel_front(duel, engine_other_seat(monster.seat));
}

Refusal duel_check_parry(const Duel *duel, Choice choice) {
    const Duelist *trainer = duel_member(duel, choice.actor);
    if (trainer->is_monster || !duel_has_monsters(duel, choice.target.seat)) {
        return REFUSAL_NOT_HERE;
    }
    if (trainer->has_parried) {
        return REFUSAL_PARRIED_LAST;
    }
    if (duelist_energy(trainer) < PARRY_COST) {
        return REFUSAL_NOT_ENOUGH_ENERGY;
    }
    return rhythm_is_due(&duel_member(duel, choice.target)->rhythm) ? REFUSAL_NONE : REFUSAL_NO_BLOW_DUE;
}

void duel_tell(const Duel *duel, Happenings *happenings, ContenderId actor, ContenderId target, Happening happening) {
    if (!happenings) {
        return;
    }
    happening.actor = actor;
    happening.target = target;
    const Duelist *subject = duel_member(duel, happening_subject(&happening));
    happening.hp += duelist_life(subject);
    happening.energy = duelist_energy(subject);
    happenings_add(happenings, happening);
}
