#include "common/fight/duel/ward.h"

#include "common/base/number.h"
#include "common/fight/duel/careful.h"

enum {
    LIFE_FROM_PERCENT = 40, // below this their life shrinks too, so that at 0 each falls to one attack
    LIFE_BLOWS_MAX = 10,
};

int ward_life(int life, int percent) {
    return int_max(1, life * int_min(percent, LIFE_FROM_PERCENT) / LIFE_FROM_PERCENT);
}

static Duel softened(Duel duel, SeatId seat, int percent) {
    for (ContenderId id = {seat, 0}; id.slot < duel.parties[seat].count; id.slot++) {
        const Fighter *trainer = &duel_member(&duel, duel_prey_of(&duel, id))->fighter;
        Monster *monster = &duel.parties[seat].members[id.slot].monster;
        int damage = int_min(monster->strength - trainer->defense, trainer->max_life);
        int life = int_min(monster->life, monster_life_for(LIFE_BLOWS_MAX, trainer));
        monster->strength = int_min(monster->strength, trainer->defense + int_max(1, damage * percent / 100));
        monster->life = monster->max_life = ward_life(life, percent);
    }
    return duel;
}

static bool yields_to_care(Duel duel, SeatId seat) {
    duel.is_luckless = true;
    return careful_fight_out(&duel, engine_other_seat(seat));
}

void ward_soften(Duel *duel, SeatId seat) {
    int percent = WARD_FIRST_PERCENT;
    while (percent > 0 && !yields_to_care(softened(*duel, seat, percent), seat)) {
        percent -= WARD_STEP_PERCENT;
    }
    *duel = softened(*duel, seat, percent);
    duel->is_warded = true;
}
