#include "common/fight/duel/prey.h"

#include "common/base/number.h"

#include <limits.h>

void prey_set(Duel *duel, int monster, int trainer) {
    Duelist *hunter = &duel->parties[SEAT_SECOND].members[monster];
    const Fighter *prey = &duel_member(duel, group_trainer(trainer))->fighter;
    hunter->prey = trainer;
    hunter->monster.strength = prey->defense + int_max(1, prey->max_life * hunter->bite_percent / 100);
}

static int percent_left(const Duel *duel, int trainer, int but_for_monster) {
    int percent = duelist_life_percent(duel_member(duel, group_trainer(trainer)));
    for (int slot = 0; slot < MONSTER_GROUP_MAX; slot++) {
        const Duelist *other = duel_member(duel, group_monster(slot));
        if (slot != but_for_monster && duel_takes_part(duel, group_monster(slot)) && other->prey == trainer) {
            percent -= other->bite_percent * group_size(duel);
        }
    }
    return percent;
}

void prey_pick(Duel *duel, int monster) {
    int last = duel_member(duel, group_monster(monster))->prey;
    int best = last;
    int most = INT_MIN;
    // From the one after its last prey, so that a tie passes the blows round.
    for (int step = 1; step <= group_size(duel); step++) {
        int trainer = (last + step) % group_size(duel);
        int percent = percent_left(duel, trainer, monster);
        if (duel_stands(duel, group_trainer(trainer)) && percent > most) {
            best = trainer;
            most = percent;
        }
    }
    prey_set(duel, monster, best);
}

void prey_replace_fallen(Duel *duel) {
    for (int slot = 0; slot < duel->parties[SEAT_SECOND].count; slot++) {
        if (!duel_stands(duel, duel_prey_of(duel, group_monster(slot)))) {
            prey_pick(duel, slot);
        }
    }
}
