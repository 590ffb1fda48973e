#include "common/fight/duel/duel_state.h"

bool duel_stands(const Duel *duel, ContenderId id) {
    return id.slot >= 0 && id.slot < duel->parties[id.seat].count && duelist_life(duel_member(duel, id)) != FALLEN;
}

bool duel_takes_part(const Duel *duel, ContenderId id) {
    return duel_stands(duel, id) && (duel->is_together || id.slot == duel->parties[id.seat].front);
}

int duel_standing(const Duel *duel, SeatId seat) {
    int standing = 0;
    for (int slot = 0; slot < duel->parties[seat].count; slot++) {
        standing += duel_stands(duel, (ContenderId){seat, slot});
    }
    return standing;
}

ContenderId duel_prey_of(const Duel *duel, ContenderId monster) {
    return duel_front(duel, engine_other_seat(monster.seat));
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
