// The monsters of the hollows. A monster has only life and strength. The Content owns each MonsterKind.
#pragma once

#include "common/model/fighter.h"
#include "common/model/rhythm.h"
#include "common/model/species.h"

#define STANDARD_MONSTER "ember-warden"

enum { MONSTER_GROUP_MAX = PARTY_MAX, MONSTER_BLOWS_MAX = 20, MONSTER_NAME_COLUMNS = 14 };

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

// What an encounter makes of one of its monsters. With all zeros it is as its kind, and strikes every round.
typedef struct MonsterPart {
    Rhythm rhythm;
    bool leads;       // the others flee when it falls
    int blows;        // in place of its kind's life, unless 0
    int bite_percent; // in place of its kind's strength, unless 0
} MonsterPart;

// The monsters of one fight.
typedef struct MonsterGroup {
    const MonsterKind *kinds[MONSTER_GROUP_MAX];
    int count;
    bool is_together; // rather than one after another
    MonsterPart parts[MONSTER_GROUP_MAX];
} MonsterGroup;

typedef struct Monster {
    char key[KEY_SIZE];
    int life;
    int max_life;
    int strength;
} Monster;

// A kind that scales hits harder in proportion as its part's pace is slower.
Monster monster_facing(const MonsterKind *kind, const MonsterPart *part, const Fighter *trainer);

// The share of that trainer's life that one of its blows takes, from 1 to 100.
int monster_bite_percent(const MonsterKind *kind, const MonsterPart *part, const Fighter *trainer);

// The life that this many of the trainer's strikes take, when every other one is a special.
int monster_life_for(int blows, const Fighter *trainer);
