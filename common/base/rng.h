// Repeatable random draws: SipHash of a counter under a secret key. Unlike a plain generator, its draws tell a player
// nothing about the next one. An Rng holds no pointers, so a fight stores its own.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { RNG_KEY_BYTES = 16 };

typedef struct Rng {
    uint8_t key[RNG_KEY_BYTES];
    int64_t draws;
} Rng;

Rng rng_from_seed(uint64_t seed);

// A generator independent of its parent.
Rng rng_split(Rng *parent);

// The same, but the parent goes on to draw just what it would have. It is the same until the parent has drawn again.
Rng rng_aside(const Rng *parent);

uint64_t rng_next(Rng *rng);

// Both ends are included.
int rng_between(Rng *rng, int lowest, int highest);
bool rng_percent(Rng *rng, int chance);
bool rng_coin(Rng *rng);
