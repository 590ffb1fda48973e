// The fights of an expedition: setting one up from a run, and what its end does to the run.
#pragma once

#include "common/expedition/expedition.h"
#include "common/fight/fight.h"

typedef struct Wayfarer {
    PlayerId player;
    const char *name;
} Wayfarer;

// What a win at a stop gives.
typedef struct Spoils {
    int levels; // beside the one that every stage gives
    int coins;
    int score;
    bool has_charm;
} Spoils;

enum { HOLLOW_LOSS_PERCENT = 30, SCORE_FOR_CATCH = 20 };

Spoils encounter_spoils(const Expedition *run, const Content *content, StopKind kind);

// For a run in RUN_FIGHTING, and one to four wayfarers. All enter a hollow. The first two share a battle with a trainer
// if two creatures stand, and otherwise the first fights alone. The caller gives the fight an origin, and begins it.
Fight encounter_set_up(Expedition *run, const Content *content, const Wayfarer wayfarers[], int count);

// For that fight, once it is over.
void encounter_conclude(Expedition *run, const Content *content, const Fight *fight);
