// The wild creatures that one trainer can see. They follow wholly from a secret seed and a count for each place in the
// herd, which are stored with the trainer. So they are nobody else's to take, and only play changes them.
#pragma once

#include "common/content/content.h"
#include "common/model/creature.h"

enum {
    HERDS_MAX = 6,    // the creatures of the map that was left longest ago move on
    RARE_ONE_IN = 25, // a species that is no commoner than this on its map is rare there
    HERD_TURNS_MAX = 100000,
};

// The creatures of one map.
typedef struct Herd {
    int map; // the hash of its key
    int64_t seed;
    int turns[ROAMERS_MAX]; // how many have had each place before, starting again after HERD_TURNS_MAX
} Herd;

typedef struct Wildlife {
    Herd herds[HERDS_MAX]; // the latest first
    int count;
} Wildlife;

typedef struct Roamer {
    int id; // from 1, and unlike that of any other on the map
    Creature creature;
    Point home;
    Manner manner;
    bool is_rare; // by its species or its colouring
} Roamer;

// Call on each arrival. True if that changed anything, which must be stored before the player is shown it.
bool wildlife_enter(Wildlife *wildlife, const Map *map, Rng *rng);

// Returns how many there are, which is none unless this is the map with creatures that was last entered.
int wildlife_list(const Wildlife *wildlife, const Content *content, const Map *map, Roamer roamers[static ROAMERS_MAX]);

// A newcomer takes the place of the one that was met. So that the herd does not fill up with creatures that the player
// passes by, another may move on too: never a rare one, one of a species not yet caught, or one near the meeting.
void wildlife_replace(Wildlife *wildlife, const Roamer roamers[], int count, int met, const SpeciesSet *caught);
