// Monsters, which keep the hollows. A monster has only life and strength. The Content owns each MonsterKind.
#pragma once

#include "common/model/fighter.h"
#include "common/model/species.h"

#define STANDARD_MONSTER "ember-warden"

enum { BAND_MAX = PARTY_MAX, MONSTER_NAME_COLUMNS = 14 };

// Trainers' rolls differ widely and are for life, so most kinds are measured against whoever enters.
typedef struct MonsterKind {
    const char *key; // also its figure's
    const char *name;
    Attack attack;
    int life; // or 0, and then about this many of the trainer's strikes fell it:
    int blows;
    int strength; // or 0, and then each hit takes this share of the trainer's life:
    int bite_percent;
} MonsterKind;

// The monsters of one fight.
typedef struct Band {
    const MonsterKind *kinds[BAND_MAX];
    int count;
    bool is_together; // rather than one after another
} Band;

typedef struct Monster {
    char key[KEY_SIZE];
    int life;
    int max_life;
    int strength;
} Monster;

Monster monster_facing(const MonsterKind *kind, const Fighter *trainer);

// So weakened that this trainer beats a whole band of them, whatever the rolls and the choices.
Monster monster_warded(const MonsterKind *kind, const Fighter *trainer);
