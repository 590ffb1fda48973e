// How many trainers of each race and archetype have been created.
#pragma once

#include "server/runtime/player.h"
#include "server/runtime/runtime.h"
#include "server/runtime/shared.h"

typedef struct Census {
    int64_t id; // always 0
    int races[RACE_COUNT];
    int archetypes[ARCHETYPE_COUNT];
} Census;

extern const RecordType Census_record;

// The census is the state of the trainers feature.
extern const Shared shared_census;

void census_count(Runtime *runtime, const Fighter *fighter);
