// What everyone may know of a monster's coming blows. Plain values.
#pragma once

#include "common/fight/turn/seat.h"
#include "common/model/monster.h"

typedef struct Threat {
    ContenderId monster;
    ContenderId target;
    int life;
    int blows;        // against several trainers: how many it deals at a time
    int damage;       // that its next blow will do
    int later_damage; // and each one after that

    // Its next blow, and any others within FORESIGHT_ROUNDS. Round 0 comes right after the present choice.
    int rounds[FORESIGHT_ROUNDS];
    int round_count;

    bool leads;
    Spur spur;
    int spur_life; // with SPUR_WOUNDED
} Threat;

typedef struct Threats {
    Threat list[MONSTER_GROUP_MAX];
    int count;
} Threats;
