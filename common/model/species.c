#include "common/model/species.h"

#include <string.h>

DEFINE_WORDS(manner_words, "curious", "shy", "asleep", "drawn", "prowling");
DEFINE_WORDS(growth_cause_words, "level", "friendship");

bool species_has_type(const Species *species, Type type) {
    return species->types[0] == type || species->types[species->type_count - 1] == type;
}

void species_set_add(SpeciesSet *set, int number) {
    set->bits[number / 8] |= (uint8_t)(1U << (unsigned)(number % 8));
}

bool species_set_has(const SpeciesSet *set, int number) {
    return (set->bits[number / 8] & 1U << (unsigned)(number % 8)) != 0;
}

int species_set_count(const SpeciesSet *set) {
    int count = 0;
    size_t at = 0;
    // Eight bytes at a time, since each count is a call and every save of a player asks.
    for (uint64_t word = 0; at + sizeof word <= sizeof set->bits; at += sizeof word) {
        memcpy(&word, set->bits + at, sizeof word);
        count += __builtin_popcountll(word);
    }
    for (; at < sizeof set->bits; at++) {
        count += __builtin_popcount(set->bits[at]);
    }
    return count;
}
