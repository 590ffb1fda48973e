// What sets the archetypes and races apart: each archetype's two strikes, and each race's perk. common/fight/duel/
// plays them.
#pragma once

#include "common/model/fighter.h"
#include "common/model/species.h"

enum {
    DRAINED_LIFE = 3,
    OPENING_DEFENSE = 3, // lost against the next blow
    AIM_BONUS_MAX = 4,   // a ranger gains or loses 1 for each 3 dexterity of difference
    DODGE_PERCENT = 29,
    RALLY_PERCENT = 20,  // of maximum life, on first falling to a third
    MENDED_PERCENT = 10, // of maximum life
    DRAWN_PERCENT = 60,  // what is left of a blow that a warrior has drawn
};

// What a special does to monsters besides its damage.
typedef enum Rider { RIDER_NONE, RIDER_SPLASH, RIDER_MEND, RIDER_DRAW, RIDER_DELAY } Rider;
extern const Words rider_words;

typedef struct ArchetypeMoves {
    Attack attack;
    Attack special;
    int energy_cost;
    Rider rider;
    const char *advice; // what the special does, in a line
} ArchetypeMoves;

typedef struct Perk {
    const char *name;
    const char *description;
} Perk;

const ArchetypeMoves *archetype_moves(Archetype archetype);
const Perk *perk_of(Race race);
