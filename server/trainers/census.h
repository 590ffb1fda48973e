// How many trainers of each race and archetype have been created.
#pragma once

#include "server/runtime/player.h"
#include "server/runtime/runtime.h"
#include "server/store/store.h"

typedef struct Census {
    int64_t id; // always 0
    int races[RACE_COUNT];
    int archetypes[ARCHETYPE_COUNT];
} Census;

extern const RecordType Census_record;

// The state of the trainers feature.
typedef struct CensusState {
    Census census;
    Unsaved unsaved;
} CensusState;

void census_start(Runtime *runtime, StoreReader *reader);
void census_count(Runtime *runtime, const Fighter *fighter);
