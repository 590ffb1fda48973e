#include "common/base/rng.h"

#include <sodium/crypto_shorthash_siphash24.h>

// Byte order is spelt out so that a stored fight draws the same on any machine.
static void put_word(uint8_t bytes[static 8], uint64_t word) {
    for (int i = 0; i < 8; i++) {
        bytes[i] = (uint8_t)(word >> (8 * i));
    }
}

Rng rng_from_seed(uint64_t seed) {
    Rng rng = {0};
    put_word(rng.key, seed);
    return rng;
}

Rng rng_split(Rng *parent) {
    Rng child = {0};
    put_word(child.key, rng_next(parent));
    put_word(child.key + 8, rng_next(parent));
    return child;
}

Rng rng_aside(const Rng *parent) {
    Rng aside = *parent;
    for (int i = 0; i < RNG_KEY_BYTES; i++) {
        aside.key[i] ^= UINT8_MAX;
    }
    return aside;
}

uint64_t rng_next(Rng *rng) {
    uint8_t counter[8];
    uint8_t hash[crypto_shorthash_siphash24_BYTES];
    put_word(counter, (uint64_t)rng->draws++);
    crypto_shorthash_siphash24(hash, counter, sizeof counter, rng->key);
    uint64_t word = 0;
    for (int i = 0; i < 8; i++) {
        word |= (uint64_t)hash[i] << (8 * i);
    }
    return word;
}

int rng_between(Rng *rng, int lowest, int highest) {
    // The remainder's bias is under one part in four billion for any int range.
    uint64_t span = (uint64_t)((int64_t)highest - lowest + 1);
    return (int)(lowest + (int64_t)(rng_next(rng) % span));
}

bool rng_percent(Rng *rng, int chance) {
    return rng_between(rng, 1, 100) <= chance;
}

bool rng_coin(Rng *rng) {
    return (rng_next(rng) & 1U) != 0;
}
