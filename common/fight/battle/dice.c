// Draws the chance for one step of a battle.
#include "common/fight/battle/damage.h"

// Takes a number below `count` from a draw, and leaves the rest of it for the next.
static int take(uint64_t *draw, int count) {
    int taken = (int)(*draw % (uint64_t)count);
    *draw /= (uint64_t)count;
    return taken;
}

static void roll_for_strike(Dice *dice, SpotId spot, uint64_t *draw) {
    dice->rolls[spot] = DAMAGE_ROLL_LOWEST + take(draw, DAMAGE_ROLL_HIGHEST - DAMAGE_ROLL_LOWEST + 1);
    dice->confusion_spoils[spot] = take(draw, 2) == 1;
}

// A step needs under 45 bits of chance, so one draw serves for all of it.
Dice battle_roll_dice(const Battle *battle, Rng *rng) {
    uint64_t draw = rng_next(rng);
    Dice dice = {0};
    for (SpotId spot = 0; spot < TEAM_COUNT; spot++) {
        roll_for_strike(&dice, spot, &draw);
    }
    dice.strikes_first = take(&draw, TEAM_COUNT);
    dice.wins_draw = take(&draw, TEAM_COUNT);
    dice.catch_draw = take(&draw, CATCH_DRAWS);
    dice.bolt_draw = take(&draw, 100);
    for (SpotId spot = TEAM_COUNT; spot < battle_spot_count(battle); spot++) {
        roll_for_strike(&dice, spot, &draw);
        dice.cuts_in[spot_team(spot)] = take(&draw, spot + 1);
    }
    return dice;
}
