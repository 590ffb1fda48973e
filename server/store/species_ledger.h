// Creatures are stored by species number. A store's `species` table remembers which species each number meant, so that
// changed content can neither orphan a creature nor quietly turn it into another.
#pragma once

#include "common/content/content.h"

#include <inttypes.h>

// For a row that the content does not agree with, which matters only if that number is owned.
static inline bool species_ledger_check_unowned(const Content *content, int number, const char *key, int64_t owned,
                                                Problem *problem) {
    return owned == 0 ||
           FAIL(problem, "Players own %" PRId64 " of species %d, but %s: restore species/%s.txt with that number.",
                owned, number,
                content_species(content, number) ? "another species now has its number"
                                                 : "it has gone from the content",
                key);
}
