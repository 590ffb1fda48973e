// The one source of ids. An id only tells records apart: take it neither as a count nor as a time. Whoever needs to
// know how ids are given out asks here.
//
// A server that is alone counts up. Once a world has been on a shared store its ids are spaced: each server gives only
// those that leave its own slot when divided by SERVERS_MAX, so none has to ask another, and none can run out. Each
// skips past the others' latest whenever it loads a player, so what a player gets later still has a greater id.
#pragma once

#include "server/runtime/runtime.h"
#include "server/store/store.h"

typedef enum IdKind { ID_PLAYER, ID_CREATURE, ID_FIGHT, ID_FRAME, ID_OTHER, ID_SURPLUS_FRAME, ID_KIND_COUNT } IdKind;

// As they are stored until they are spaced.
typedef struct IdSequences {
    int64_t id; // always 0
    int64_t last[ID_KIND_COUNT];
} IdSequences;

extern const RecordType IdSequences_record;

void ids_start(Runtime *runtime, StoreReader *reader);

// How far each server has got. The first runs where the store does.
Rows ids_read_marks(StoreReader *reader);
void ids_pass_marks(Runtime *runtime, Rows marks);

// One that has never been given out. The counter is saved in the next batch, so no id can clash after a restart.
int64_t ids_next(Runtime *runtime, IdKind kind);

// The one that ids_next will give, for a caller that may turn out not to need it.
int64_t ids_peek(const Runtime *runtime, IdKind kind);

// How many have ever been given out.
int64_t ids_count(const Runtime *runtime, IdKind kind);

// The latest `count` ids are greater than this. Among several servers, so may be as many from each.
int64_t ids_before_latest(const Runtime *runtime, IdKind kind, int64_t count);

// A random place from which to read `count` records in order of id.
int64_t ids_draw_start(Runtime *runtime, IdKind kind, int count);

// A hash, for a record whose id depends only on its contents.
int64_t id_of_contents(Bytes contents);
