// Catching: the eight lanterns, their odds, and the one routine that makes every attempt.
#pragma once

#include "common/model/creature.h"

typedef enum Lantern {
    LANTERN_PLAIN,
    LANTERN_BRIGHT,
    LANTERN_RADIANT,
    LANTERN_STAR,
    LANTERN_SWIFT,
    LANTERN_IRON,
    LANTERN_HEARTH,
    LANTERN_DEW,
    LANTERN_COUNT
} Lantern;
extern const Words lantern_words;

enum { CATCH_DRAWS = 256 };

// How many of the 256 draws win: 2 to 256.
int catch_odds(Lantern lantern, const Species *species, int hp, int max_hp);

// Settles an attempt with a draw of 0 to 255. Only a success changes the creature, by the lantern's effect.
bool catch_attempt(Lantern lantern, Creature *wild, const Species *species, int draw);
