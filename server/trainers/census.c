#include "server/trainers/census.h"

#include "server/features.h"
#include "server/runtime/commits.h"
#include "server/runtime/handlers.h"
#include "server/store/fields.h"

STORED(Census)
    KEPT(id, id, HOLDS_LONG)
    KEPT(dwarves, races[RACE_DWARF], AMOUNT)
    KEPT(elves, races[RACE_ELF], AMOUNT)
    KEPT(halflings, races[RACE_HALFLING], AMOUNT)
    KEPT(orcs, races[RACE_ORC], AMOUNT)
    KEPT(mages, archetypes[ARCHETYPE_MAGE], AMOUNT)
    KEPT(necromancers, archetypes[ARCHETYPE_NECROMANCER], AMOUNT)
    KEPT(warriors, archetypes[ARCHETYPE_WARRIOR], AMOUNT)
    KEPT(rangers, archetypes[ARCHETYPE_RANGER], AMOUNT)
END_STORED

const RecordType Census_record = {"tally", Census_type, .is_part = true};

static CensusState *state_of(const Runtime *runtime) {
    return runtime->states[FEATURE_trainers];
}

void census_start(Runtime *runtime, StoreReader *reader) {
    static const RecordQuery query = {&Census_record, "id = 0", NULL};
    const Census *stored = reader_one(reader, &query, (Bindings){0});
    if (stored) {
        state_of(runtime)->census = *stored;
    }
}

static void copy_census(StoreJob *batch, const void *holder, int64_t id) {
    batch_put(batch, RECORD_OF(Census, holder));
}

void census_count(Runtime *runtime, const Fighter *fighter) {
    CensusState *state = state_of(runtime);
    state->census.races[fighter->race]++;
    state->census.archetypes[fighter->archetype]++;
    commits_mark(runtime, &state->unsaved, copy_census, &state->census, 0);
}

void handle_server_census(Call *call, const Empty *params, CensusView *result) {
    const int *races = state_of(call->runtime)->census.races;
    const int *archetypes = state_of(call->runtime)->census.archetypes;
    result->races = (RaceCounts){races[RACE_DWARF], races[RACE_ELF], races[RACE_HALFLING], races[RACE_ORC]};
    result->archetypes = (ArchetypeCounts){archetypes[ARCHETYPE_MAGE], archetypes[ARCHETYPE_NECROMANCER],
                                           archetypes[ARCHETYPE_WARRIOR], archetypes[ARCHETYPE_RANGER]};
}
