// What makes species play differently: an effect for each attack, a trait, and a temper in the wild. These tables are
// closed, and content picks from them by word. common/fight/battle/ plays them; the sentences here say what it does.
#pragma once

#include "common/base/words.h"

#include <stdbool.h>

typedef enum Effect {
    EFFECT_NONE,

    // Of a normal attack.
    EFFECT_DART,
    EFFECT_PRY,
    EFFECT_WAYLAY,
    EFFECT_RETORT,
    EFFECT_SIP,
    EFFECT_SLIP,
    EFFECT_STOKE,
    EFFECT_SOOT,

    // Of a special.
    EFFECT_HEAVE,
    EFFECT_FUSE,
    EFFECT_AWNING,
    EFFECT_SHARE,
    EFFECT_TETHER,
    EFFECT_SNUFF,
    EFFECT_HUSH,
    EFFECT_FLARE,
    EFFECT_COUNT
} Effect;
extern const Words effect_words;

typedef enum Trait {
    TRAIT_NONE,
    TRAIT_EAGER,
    TRAIT_PADDED,
    TRAIT_BANKED,
    TRAIT_BRISTLE,
    TRAIT_COILED,
    TRAIT_STUBBORN,
    TRAIT_LAST_LIGHT,
    TRAIT_HEIRLOOM,
    TRAIT_THRIFTY,
    TRAIT_GRUDGE,
    TRAIT_COUNT
} Trait;
extern const Words trait_words;

// How a wild creature takes being provoked, which a held-back attack or a failed lantern does.
typedef enum Temper {
    TEMPER_CALM, // it does nothing
    TEMPER_PLACID,
    TEMPER_WARY,
    TEMPER_SKITTISH,
    TEMPER_FIERCE,
    TEMPER_COUNT
} Temper;
extern const Words temper_words;

// Each step of glow changes the damage that a creature deals by a fifth.
enum { GLOW_LOWEST = -2, GLOW_HIGHEST = 3, GLOW_STEP_PERCENT = 20 };

typedef struct KitText {
    const char *name;
    const char *description; // one sentence, of at most KIT_DESCRIPTION_COLUMNS
} KitText;

enum { KIT_DESCRIPTION_COLUMNS = 64 };

// For EFFECT_NONE and TRAIT_NONE both strings are empty.
const KitText *effect_text(Effect effect);
const KitText *trait_text(Trait trait);
const KitText *temper_text(Temper temper);

static inline bool effect_is_special(Effect effect) {
    return effect >= EFFECT_HEAVE;
}
