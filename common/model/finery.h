// Finery: what coins buy for others to see. With a title it makes up a trainer's attire, which no rule looks at.
#pragma once

#include "common/model/colouring.h"
#include "common/model/deeds.h"

// A trainer's are stored as bits in this order, so add only at the end.
typedef enum Finery {
    FINERY_NONE,
    FINERY_ROSE_LANTERN,
    FINERY_JADE_LANTERN,
    FINERY_SKY_LANTERN,
    FINERY_VIOLET_LANTERN,
    FINERY_SCARLET_LANTERN,
    FINERY_MOON_LANTERN,
    FINERY_MOSS_CLOAK,
    FINERY_TEAL_CLOAK,
    FINERY_SCARLET_CLOAK,
    FINERY_PLUM_CLOAK,
    FINERY_IVORY_CLOAK,
    FINERY_GOLD_CLOAK,
    FINERY_STARRY_CLOAK,
    FINERY_FAIR_STAGE,
    FINERY_ORCHARD_STAGE,
    FINERY_ICE_STAGE,
    FINERY_HARVEST_STAGE,
    FINERY_AURORA_STAGE,
    FINERY_COUNT
} Finery;
extern const Words finery_words;
enum { FINERY_MAX = 62 }; // that any version may have

// One of each kind can be worn.
typedef enum FineryKind { KIND_LANTERN, KIND_CLOAK, KIND_STAGE, FINERY_KIND_COUNT } FineryKind;
extern const Words finery_kind_words;

typedef struct FineryFacts {
    FineryKind kind;
    int price;
    Dye dye;
} FineryFacts;

typedef struct Attire {
    Deed title;
    Finery worn[FINERY_KIND_COUNT];
} Attire;

typedef int64_t FinerySet;

const FineryFacts *finery_facts(Finery finery);

static inline FinerySet finery_set_of(Finery finery) {
    return (FinerySet)(UINT64_C(1) << finery);
}
