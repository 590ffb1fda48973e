#include "server/runtime/letters.h"

#include "server/runtime/bus.h"
#include "server/runtime/commits.h"
#include "server/runtime/ids.h"
#include "server/runtime/servers.h"
#include "server/store/fields.h"

enum { TO_STEWARD = 0 }; // no server has this id, so the steward reads it

typedef struct Letter {
    int64_t id;
    ServerId server;
    Bytes body;
} Letter;

STORED(Letter)
    KEPT(id, id, HOLDS_LONG)
    KEPT(server, server, HOLDS_LONG)
    KEPT(body, body, HOLDS_BLOB)
END_STORED

static void keep_body(Arena *arena, void *record) {
    Letter *letter = record;
    letter->body = arena_bytes(arena, letter->body);
}

static const RecordType Letter_record = {"letters", Letter_type, .keep = keep_body};

typedef struct LetterHint {
    ServerId server;
} LetterHint;

STORED(LetterHint)
    KEPT(server, server, HOLDS_LONG)
END_STORED

static void receive_hint(Runtime *runtime, const void *value, ServerId from) {
    const LetterHint *hint = value;
    runtime->servers->wants_survey |= hint->server != TO_STEWARD || servers_is_steward(runtime);
}

const Topic LetterHint_topic = {"letter", LetterHint_type, receive_hint};

void letters_post(Runtime *runtime, ServerId to, Note note) {
    Buffer body = {0};
    note_pack(&body, EVERY_SERVER, note);
    Letter letter = {ids_next(runtime, ID_OTHER), to, buffer_bytes(&body)};
    batch_put(commits_batch(runtime), RECORD_OF(Letter, &letter));
    bus_send(runtime, to == TO_STEWARD ? EVERY_SERVER : to, NOTE_OF(LetterHint, &(LetterHint){to}));
    buffer_free(&body);
}

void letters_post_to_others(Runtime *runtime, Note note) {
    for (int i = 0; i < runtime->servers->other_count; i++) {
        letters_post(runtime, runtime->servers->others[i].row.id, note);
    }
}

void letters_post_to_steward(Runtime *runtime, Note note) {
    if (servers_is_steward(runtime)) {
        note.topic->receive(runtime, note.value, runtime->servers->lease.id);
    } else {
        letters_post(runtime, TO_STEWARD, note);
    }
}

Rows letters_read(StoreReader *reader, bool is_steward) {
    static const RecordQuery own = {&Letter_record, "server = ?1", "id LIMIT ?4"};
    static const RecordQuery stewards = {&Letter_record, "server = ?1 OR server NOT IN (SELECT id FROM servers)",
                                         "id LIMIT ?4"};
    return reader_all(reader, is_steward ? &stewards : &own,
                      (Bindings){.number = reader->store->lease.id, .other_number = LETTERS_READ_MAX});
}

void letters_open(Runtime *runtime, Rows letters) {
    ServerId own = runtime->servers->lease.id;
    for (int i = 0; i < letters.count; i++) {
        const Letter *letter = (const Letter *)letters.items + i;
        if (letter->server == own || servers_is_steward(runtime)) { // it may have resigned since they were read
            batch_remove(commits_batch(runtime), &Letter_record, letter->id);
            note_deliver(runtime, letter->body, 0, own);
        }
    }
    runtime->servers->wants_survey |= letters.count == LETTERS_READ_MAX;
}
