#include "common/model/finery.h"

DEFINE_WORDS(finery_words, "none", "rose_lantern", "jade_lantern", "sky_lantern", "violet_lantern", "scarlet_lantern",
             "moon_lantern", "moss_cloak", "teal_cloak", "scarlet_cloak", "plum_cloak", "ivory_cloak", "gold_cloak",
             "starry_cloak", "fair_stage", "orchard_stage", "ice_stage", "harvest_stage", "aurora_stage");
DEFINE_WORDS(finery_kind_words, "lantern", "cloak", "stage");

// A player ends the story with about 12,000 coins. That buys the best stage or the best cloak, but not both.
const FineryFacts *finery_facts(Finery finery) {
    static const FineryFacts rows[FINERY_COUNT] = {
        [FINERY_ROSE_LANTERN] = {KIND_LANTERN, 400, DYE_ROSE},
        [FINERY_JADE_LANTERN] = {KIND_LANTERN, 400, DYE_JADE},
        [FINERY_SKY_LANTERN] = {KIND_LANTERN, 400, DYE_SKY},
        [FINERY_VIOLET_LANTERN] = {KIND_LANTERN, 800, DYE_VIOLET},
        [FINERY_SCARLET_LANTERN] = {KIND_LANTERN, 800, DYE_SCARLET},
        [FINERY_MOON_LANTERN] = {KIND_LANTERN, 2000, DYE_SILVER},
        [FINERY_MOSS_CLOAK] = {KIND_CLOAK, 600, DYE_MOSS},
        [FINERY_TEAL_CLOAK] = {KIND_CLOAK, 600, DYE_TEAL},
        [FINERY_SCARLET_CLOAK] = {KIND_CLOAK, 1200, DYE_SCARLET},
        [FINERY_PLUM_CLOAK] = {KIND_CLOAK, 1200, DYE_PLUM},
        [FINERY_IVORY_CLOAK] = {KIND_CLOAK, 2000, DYE_IVORY},
        [FINERY_GOLD_CLOAK] = {KIND_CLOAK, 4000, DYE_GOLD},
        [FINERY_STARRY_CLOAK] = {KIND_CLOAK, 6000, DYE_INDIGO},
        [FINERY_FAIR_STAGE] = {KIND_STAGE, 2500, DYE_AMBER},
        [FINERY_ORCHARD_STAGE] = {KIND_STAGE, 3500, DYE_ROSE},
        [FINERY_ICE_STAGE] = {KIND_STAGE, 3500, DYE_SKY},
        [FINERY_HARVEST_STAGE] = {KIND_STAGE, 5000, DYE_GOLD},
        [FINERY_AURORA_STAGE] = {KIND_STAGE, 9000, DYE_JADE},
    };
    return &rows[finery];
}
