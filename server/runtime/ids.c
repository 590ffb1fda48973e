#include "server/runtime/ids.h"

#include "common/base/memory.h"
#include "server/runtime/commits.h"
#include "server/store/fields.h"

#include <sodium.h>

typedef struct Ids {
    IdSequences sequences;
    Unsaved unsaved;
} Ids;

STORED(IdSequences)
    KEPT(id, id, HOLDS_LONG)
    KEPT(last_player, last[ID_PLAYER], HOLDS_LONG)
    KEPT(last_creature, last[ID_CREATURE], HOLDS_LONG)
    KEPT(last_fight, last[ID_FIGHT], HOLDS_LONG)
    KEPT(last_frame, last[ID_FRAME], HOLDS_LONG)
    KEPT(last_serial, last[ID_OTHER], HOLDS_LONG)
    KEPT(last_surplus_frame, last[ID_SURPLUS_FRAME], HOLDS_LONG)
END_STORED

const RecordType IdSequences_record = {"tally", IdSequences_type, .is_part = true};

void ids_start(Runtime *runtime, StoreReader *reader) {
    static const RecordQuery query = {&IdSequences_record, "id = 0", NULL};
    const IdSequences *stored = reader_one(reader, &query, (Bindings){0});
    runtime->ids = NEW(Ids);
    runtime->ids->sequences = stored ? *stored : (IdSequences){0};
}

static void copy_sequences(StoreJob *batch, const void *holder, int64_t id) {
    batch_put(batch, RECORD_OF(IdSequences, holder));
}

int64_t ids_next(Runtime *runtime, IdKind kind) {
    Ids *ids = runtime->ids;
    commits_mark(runtime, &ids->unsaved, copy_sequences, &ids->sequences, 0);
    return ++ids->sequences.last[kind];
}

int64_t ids_count(const Runtime *runtime, IdKind kind) {
    return runtime->ids->sequences.last[kind];
}

int64_t ids_peek(const Runtime *runtime, IdKind kind) {
    return ids_count(runtime, kind) + 1;
}

int64_t ids_before_latest(const Runtime *runtime, IdKind kind, int64_t count) {
    return ids_count(runtime, kind) - count;
}

int64_t ids_draw_start(Runtime *runtime, IdKind kind, int count) {
    int64_t given = ids_count(runtime, kind);
    uint64_t starts = given > count ? (uint64_t)(given - count) + 1 : 1;
    return 1 + (int64_t)(rng_next(&runtime->rng) % starts);
}

int64_t id_of_contents(Bytes contents) {
    uint8_t hash[crypto_generichash_BYTES_MIN];
    crypto_generichash(hash, sizeof hash, contents.data, contents.length, NULL, 0);
    uint64_t number = 0;
    for (size_t i = 0; i < sizeof number; i++) {
        number = number << 8U | hash[i];
    }
    return (int64_t)(number >> 1U);
}
