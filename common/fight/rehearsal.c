#include "common/fight/rehearsal.h"

#include "common/base/number.h"
#include "common/fight/duel/careful.h"
#include "common/fight/duel/duel.h"

int fight_rehearse(const Fight *fight, bool is_careful) {
    Duel duel = fight->engine_state.duel;
    duel.is_luckless = true;
    if (is_careful ? careful_fight_out(&duel, SEAT_FIRST) : duel_play_out(&duel, SEAT_FIRST)) {
        const Fighter *trainer = &duel.parties[SEAT_FIRST].members[0].fighter;
        return divide_up(100 * trainer->life, trainer->max_life);
    }
    int life = 0;
    int max_life = 0;
    for (int slot = 0; slot < duel.parties[SEAT_SECOND].count; slot++) {
        life += int_max(0, duel.parties[SEAT_SECOND].members[slot].monster.life);
        max_life += duel.parties[SEAT_SECOND].members[slot].monster.max_life;
    }
    return -divide_up(100 * life, int_max(1, max_life));
}
