#include "server/runtime/ids.h"

#include "common/base/memory.h"
#include "server/runtime/commits.h"
#include "server/runtime/servers.h"
#include "server/store/fields.h"

#include <sodium.h>

enum { MARKS_PER_SLOT = 8 };

_Static_assert((int)ID_KIND_COUNT <= (int)MARKS_PER_SLOT, "each kind has a mark");

// What has been given from one slot, of one kind.
typedef struct IdMark {
    int64_t id; // the slot times MARKS_PER_SLOT, plus the kind
    int64_t last;
    int64_t given;
} IdMark;

typedef struct Ids {
    IdSequences sequences;
    bool is_spaced;
    int64_t last[ID_KIND_COUNT]; // the greatest that is known to have been given, by any server
    IdMark own[ID_KIND_COUNT];
    int64_t given_by_others[ID_KIND_COUNT];
    Unsaved unsaved;
} Ids;

STORED(IdMark)
    KEPT(id, id, HOLDS_LONG)
    KEPT(last, last, HOLDS_LONG)
    KEPT(given, given, HOLDS_LONG)
END_STORED

static const RecordType IdMark_record = {.table = "id_marks", .fields = IdMark_type};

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

Rows ids_read_marks(StoreReader *reader) {
    static const RecordQuery all = {&IdMark_record, "true", NULL};
    return reader_all(reader, &all, (Bindings){0});
}

void ids_pass_marks(Runtime *runtime, Rows marks) {
    Ids *ids = runtime->ids;
    int64_t given[ID_KIND_COUNT] = {0};
    for (int i = 0; i < marks.count; i++) {
        const IdMark *mark = (const IdMark *)marks.items + i;
        int64_t kind = mark->id % MARKS_PER_SLOT;
        if (kind >= ID_KIND_COUNT) {
            continue;
        }
        ids->last[kind] = mark->last > ids->last[kind] ? mark->last : ids->last[kind];
        if (mark->id != ids->own[kind].id) {
            given[kind] += mark->given;
        } else if (mark->given > ids->own[kind].given) { // by an earlier server in this slot
            ids->own[kind] = *mark;
        }
    }
    for (IdKind kind = 0; kind < ID_KIND_COUNT; kind++) { // two reads may come back in either order
        ids->given_by_others[kind] =
            given[kind] > ids->given_by_others[kind] ? given[kind] : ids->given_by_others[kind];
    }
}

void ids_start(Runtime *runtime, StoreReader *reader) {
    static const RecordQuery query = {&IdSequences_record, "id = 0", NULL};
    const IdSequences *stored = reader_one(reader, &query, (Bindings){0});
    Rows marks = ids_read_marks(reader);
    Ids *ids = runtime->ids = NEW(Ids);
    ids->sequences = stored ? *stored : (IdSequences){0};
    ids->is_spaced = servers_share_store(runtime) || marks.count > 0;
    for (IdKind kind = 0; kind < ID_KIND_COUNT; kind++) {
        ids->last[kind] = ids->sequences.last[kind];
        ids->own[kind].id = (int64_t)runtime->servers->lease.slot * MARKS_PER_SLOT + kind;
    }
    ids_pass_marks(runtime, marks);
}

static void copy_sequences(StoreJob *batch, const void *holder, int64_t id) {
    batch_put(batch, RECORD_OF(IdSequences, &((const Ids *)holder)->sequences));
}

static void copy_mark(StoreJob *batch, const void *holder, int64_t kind) {
    batch_put(batch, RECORD_OF(IdMark, &((const Ids *)holder)->own[kind]));
}

static int64_t spacing(const Runtime *runtime) {
    return runtime->ids->is_spaced ? SERVERS_MAX : 1;
}

int64_t ids_peek(const Runtime *runtime, IdKind kind) {
    return (runtime->ids->last[kind] / spacing(runtime) + 1) * spacing(runtime) + runtime->servers->lease.slot;
}

int64_t ids_next(Runtime *runtime, IdKind kind) {
    Ids *ids = runtime->ids;
    ids->last[kind] = ids_peek(runtime, kind);
    if (ids->is_spaced) {
        ids->own[kind].last = ids->last[kind];
        ids->own[kind].given++;
        commits_mark(runtime, &ids->unsaved, copy_mark, ids, kind);
    } else {
        ids->sequences.last[kind] = ids->last[kind];
        commits_mark(runtime, &ids->unsaved, copy_sequences, ids, 0);
    }
    return ids->last[kind];
}

int64_t ids_count(const Runtime *runtime, IdKind kind) {
    const Ids *ids = runtime->ids;
    return ids->sequences.last[kind] + ids->own[kind].given + ids->given_by_others[kind];
}

int64_t ids_before_latest(const Runtime *runtime, IdKind kind, int64_t count) {
    return runtime->ids->last[kind] - count * spacing(runtime);
}

int64_t ids_draw_start(Runtime *runtime, IdKind kind, int count) {
    int64_t before = ids_before_latest(runtime, kind, count);
    return 1 + (int64_t)(rng_next(&runtime->rng) % (before > 0 ? (uint64_t)before + 1 : 1));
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
