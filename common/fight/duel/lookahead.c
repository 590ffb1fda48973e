#include "common/fight/duel/lookahead.h"

#include "common/base/number.h"
#include "common/fight/duel/group.h"
#include "common/fight/duel/teamwork.h"

#include <limits.h>

enum { ROUND_WORTH = 4 }; // of a win that comes sooner, so that it does not keep its friends waiting

// A win is worth the life that is left, and a loss the less the more life the monsters keep.
static int worth_of(const Duel *duel) {
    int worth = 0;
    for (int slot = 0; slot < group_size(duel); slot++) {
        worth += int_max(0, duelist_life_percent(duel_member(duel, group_trainer(slot))));
    }
    for (int slot = 0; slot < duel->parties[SEAT_SECOND].count; slot++) {
        worth -= int_max(0, duelist_life(duel_member(duel, group_monster(slot))));
    }
    return worth;
}

static int play_out(Duel duel, int trainer, Choice choice) {
    duel.is_luckless = true;
    group_choose(&duel, trainer, choice);
    int rounds = 0;
    for (; rounds < LOOKAHEAD_ROUNDS && duel.verdict == VERDICT_OPEN; rounds++) {
        teamwork_play_round(&duel);
    }
    return duel.verdict == VERDICT_FIRST_WON ? worth_of(&duel) + ROUND_WORTH * (LOOKAHEAD_ROUNDS - rounds)
                                             : worth_of(&duel);
}

int lookahead_give_order(Duel *duel, int trainer) {
    Choices choices = group_choices(duel, trainer);
    int best = 0;
    int most = INT_MIN;
    int tried = 0;
    for (; choices.list[tried].action != ACTION_AUTO; tried++) {
        int worth = play_out(*duel, trainer, choices.list[tried]);
        if (worth > most) {
            best = tried;
            most = worth;
        }
    }
    group_choose(duel, trainer, choices.list[best]);
    return tried;
}
