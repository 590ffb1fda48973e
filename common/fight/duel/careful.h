// A simple rule for fighting monsters: parry a heavy blow, keep energy for one that is coming, and otherwise hit the
// weakest monster as hard as can be paid for. A ward is measured by it, and the story's bot plays by it.
#pragma once

#include "common/fight/duel/duel_state.h"
#include "common/fight/turn/threat.h"

// All that the rule goes by, which a client is told too.
typedef struct Prospect {
    int max_life;
    int energy;
    bool can_pay_for_special;
    int special_cost;
    bool can_parry;  // some blow, if one is due
    Threats threats; // one or more
} Prospect;

static inline bool blow_is_heavy(int damage, int max_life) {
    return damage * 6 >= max_life;
}

// It is always aimed.
Choice careful_choice(const Prospect *prospect);
Choice careful_choice_in(const Duel *duel, SeatId seat);

// Plays a fight against monsters to its end by the rule, and returns whether the seat won.
bool careful_fight_out(Duel *duel, SeatId seat);
