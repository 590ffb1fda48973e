// The one source of ids. An id only tells records apart: take it neither as a count nor as a time. Whoever needs to
// know how ids are given out asks here.
#pragma once

#include "server/runtime/runtime.h"
#include "server/store/store.h"

typedef enum IdKind { ID_PLAYER, ID_CREATURE, ID_FIGHT, ID_FRAME, ID_OTHER, ID_SURPLUS_FRAME, ID_KIND_COUNT } IdKind;

// As they are stored.
typedef struct IdSequences {
    int64_t id; // always 0
    int64_t last[ID_KIND_COUNT];
} IdSequences;

extern const RecordType IdSequences_record;

void ids_start(Runtime *runtime, StoreReader *reader);

// One that has never been given out. The counter is saved in the next batch, so no id can clash after a restart.
int64_t ids_next(Runtime *runtime, IdKind kind);

// The one that ids_next will give, for a caller that may turn out not to need it.
int64_t ids_peek(const Runtime *runtime, IdKind kind);

// How many have ever been given out.
int64_t ids_count(const Runtime *runtime, IdKind kind);

// Only the latest `count` ids are greater than this.
int64_t ids_before_latest(const Runtime *runtime, IdKind kind, int64_t count);

// A random place from which to read `count` records in order of id.
int64_t ids_draw_start(Runtime *runtime, IdKind kind, int count);

// A hash, for a record whose id depends only on its contents.
int64_t id_of_contents(Bytes contents);
