// The monsters of the hollows. A monster has only life and strength. The Content owns each MonsterKind.
#pragma once

#include "common/model/fighter.h"
#include "common/model/rhythm.h"
#include "common/model/species.h"

#define STANDARD_MONSTER "ember-warden"

enum { MONSTER_GROUP_MAX = PARTY_MAX, MONSTER_NAME_COLUMNS = 14 };

// Trainers' rolls differ widely and never change, so most kinds scale to the trainer who meets them.
typedef struct MonsterKind {
    const char *key; // also its figure's
    const char *name;
    Attack attack;
    int life;         // 0 to scale it by `blows`
    int blows;        // about how many of the trainer's strikes fell it
    int strength;     // 0 to scale it by `bite_percent`
    int bite_percent; // the share of the trainer's life that each hit takes
} MonsterKind;

// The monsters of one fight.
typedef struct MonsterGroup {
    const MonsterKind *kinds[MONSTER_GROUP_MAX];
    int count;
    bool is_together; // rather than one after another
} MonsterGroup;

typedef struct Monster {
    char key[KEY_SIZE];
    int life;
    int max_life;
    int strength;
} Monster;

Monster monster_facing(const MonsterKind *kind, const Fighter *trainer);

// So weakened that this trainer beats a whole group of them, whatever the rolls and the choices.
Monster monster_warded(const MonsterKind *kind, const Fighter *trainer);
