// How the computer picks in a creature battle. It never looks at the other side's secret choice.
#pragma once

#include "common/fight/battle/battle.h"

typedef enum Mind {
    MIND_PLAYER,
    MIND_RANDOM, // attack, special and defend alike: the rival
    MIND_WILD,   // mostly attacks, so that it seldom wears itself out before it can be caught
    MIND_KEEN,   // reads types, HP and habits: the keepers
} Mind;
extern const Words mind_words;

// A legal choice for a side that the battle awaits.
Choice opponent_choice(const Battle *battle, const Content *content, Side side, Mind mind, Rng *rng);
