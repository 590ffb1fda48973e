#include "common/model/species.h"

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
    for (size_t i = 0; i < sizeof set->bits; i++) {
        count += set->bits[i] != 0 ? __builtin_popcount(set->bits[i]) : 0; // most are 0, and the count is a call
    }
    return count;
}
