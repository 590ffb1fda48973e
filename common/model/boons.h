// How the rules of one battle are bent for one team. Only expeditions give boons, and a zeroed value changes nothing.
#pragma once

#include "common/model/kit.h"
#include "common/model/type.h"

enum { BOON_PERCENT_LOWEST = -75, BOON_PERCENT_HIGHEST = 900, FAVOURED_PERCENT = 40, REPRIEVES_MAX = 9 };

typedef struct Boons {
    int attack_percent;  // added to the damage of its normal attacks
    int special_percent; // and of its specials
    int harm_percent;    // added to the damage of the attacks that hit it
    int favoured;        // a TypeSet: attacks of these types add FAVOURED_PERCENT
    int traits;          // a bit for each Trait that all its creatures have beside their own
    int glow;            // with which each of its creatures comes out
    int reprieves;       // how many more felling blows leave one of its creatures with 1 HP
} Boons;

static inline bool boons_lend(const Boons *boons, Trait trait) {
    return ((unsigned)boons->traits >> (unsigned)trait & 1U) != 0;
}
