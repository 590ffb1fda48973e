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

static Census *census_of(const Runtime *runtime) {
    return runtime->states[FEATURE_trainers];
}

static const void *read_census(StoreReader *reader) {
    static const RecordQuery query = {&Census_record, "id = 0", NULL};
    return reader_one(reader, &query, (Bindings){0});
}

static void adopt_census(Runtime *runtime, const void *findings) {
    *census_of(runtime) = findings ? *(const Census *)findings : (Census){0};
}

const Shared shared_census = {.name = "census", .read = read_census, .adopt = adopt_census};

// It is stored as increments, since any server may be adding to it.
#define ONE_MORE(column) \
    { {&Census_record, "id = 0", NULL}, #column " = " #column " + 1" }

void census_count(Runtime *runtime, const Fighter *fighter) {
    static const Amendment races[] = {[RACE_DWARF] = ONE_MORE(dwarves),
                                      [RACE_ELF] = ONE_MORE(elves),
                                      [RACE_HALFLING] = ONE_MORE(halflings),
                                      [RACE_ORC] = ONE_MORE(orcs)};
    static const Amendment archetypes[] = {[ARCHETYPE_MAGE] = ONE_MORE(mages),
                                           [ARCHETYPE_NECROMANCER] = ONE_MORE(necromancers),
                                           [ARCHETYPE_WARRIOR] = ONE_MORE(warriors),
                                           [ARCHETYPE_RANGER] = ONE_MORE(rangers)};
    census_of(runtime)->races[fighter->race]++;
    census_of(runtime)->archetypes[fighter->archetype]++;
    batch_amend(commits_batch(runtime), &races[fighter->race], (Bindings){0});
    batch_amend(commits_batch(runtime), &archetypes[fighter->archetype], (Bindings){0});
    shared_note_change(runtime, &shared_census);
}

void handle_server_census(Call *call, const Empty *params, CensusView *result) {
    const int *races = census_of(call->runtime)->races;
    const int *archetypes = census_of(call->runtime)->archetypes;
    result->races = (RaceCounts){races[RACE_DWARF], races[RACE_ELF], races[RACE_HALFLING], races[RACE_ORC]};
    result->archetypes = (ArchetypeCounts){archetypes[ARCHETYPE_MAGE], archetypes[ARCHETYPE_NECROMANCER],
                                           archetypes[ARCHETYPE_WARRIOR], archetypes[ARCHETYPE_RANGER]};
}
