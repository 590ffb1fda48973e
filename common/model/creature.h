// One creature, as a plain value. It keeps only what is its own: maximum HP, attack, defense, CP, speed, weight and
// catch rate are worked out from its species each time, so they cannot be set or fall out of step.
// Each function that takes a Species expects the creature's own.
#pragma once

#include "common/base/rng.h"
#include "common/model/species.h"

enum {
    TALENT_MAX = 15,
    MOONLIT_ODDS = 256, // one wild creature in this many
    FRIENDSHIP_START = 70,
    FRIENDSHIP_CLOSE = 200, // from here a creature earns a quarter more experience
    FRIENDSHIP_MAX = 255,
    FRIENDSHIP_FOR_TRAVEL = 1,
    FRIENDSHIP_FOR_VICTORY = 2,
    FRIENDSHIP_FOR_FAINTING = -4,
};

typedef int64_t CreatureId; // 0 until someone owns it

typedef enum Gender { GENDER_FEMALE, GENDER_MALE, GENDER_NONE, GENDER_COUNT } Gender;
extern const Words gender_words;

typedef struct Creature {
    CreatureId id;
    int species;
    char nickname[NAME_SIZE]; // empty while it goes by its species' name
    Gender gender;
    Stats talent;
    int level;
    int experience; // earned toward the next level
    int hp;
    int friendship;
    bool is_moonlit; // it has its species' rare colouring, which no rule looks at
} Creature;

// At full HP, with drawn talents and gender.
Creature creature_create(const Species *species, int level, Rng *rng);

// The same, and perhaps moonlit. That is drawn aside, so it changes neither this creature's values nor any later draw.
Creature creature_create_wild(const Species *species, int level, Rng *rng);

const char *creature_name(const Creature *creature, const Species *species);
Stats creature_stats(const Creature *creature, const Species *species);
int creature_max_hp(const Creature *creature, const Species *species);
int creature_cp(const Creature *creature, const Species *species);

// Fits a stored creature to its species as it is tuned at present. False if `species` is NULL, because it has gone.
bool creature_reconcile(Creature *creature, const Species *species);

void creature_heal(Creature *creature, const Species *species);
void creature_befriend(Creature *creature, int change);

// What a level costs, and 0 at the last one.
int experience_to_pass(int level);

// What beating or catching a creature of this level is worth.
int experience_for_foe(int level);

// The part of that which a creature of `own_level` gets: a fifth less for each level above the foe's, down to a
// twentieth. So a party stays near the level of its foes, however much it fights.
int experience_share(int experience, int own_level, int foe_level);

// Adds experience and any levels that it pays for. Returns the amount earned, with a close friend's bonus.
int creature_earn(Creature *creature, const Species *species, int experience);

bool creature_can_grow(const Creature *creature, const Species *species);

// Turns a creature that can grow into the next species of its family. It keeps a chosen name.
void creature_grow(Creature *creature, const Species *species);
