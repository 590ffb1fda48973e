#include "server/runtime/topic.h"

#include "server/runtime/feature.h"
#include "server/runtime/log.h"
#include "server/store/fields.h"

typedef struct PackedNote {
    ServerId to;
    const char *topic;
    Bytes body;
} PackedNote;

STORED(PackedNote)
    SPARSE(to, to, HOLDS_LONG)
    KEPT(topic, topic, HOLDS_TEXT(KEY_SIZE))
    KEPT(body, body, HOLDS_BLOB)
END_STORED

void note_pack(Buffer *out, ServerId to, Note note) {
    Buffer body = {0};
    encode_message(&body, (Message){note.topic->fields(), note.value});
    encode_message(out, MESSAGE_OF(PackedNote, (&(PackedNote){to, note.topic->name, buffer_bytes(&body)})));
    buffer_free(&body);
}

static const Topic *find_topic(const FeatureList *features, const char *name) {
    for (int i = 0; i < features->count; i++) {
        for (const Topic *const *topic = features->rows[i]->topics; topic && *topic; topic++) {
            if (text_equal((*topic)->name, name)) {
                return *topic;
            }
        }
    }
    return NULL;
}

static bool unpack(Runtime *runtime, Bytes bytes, MessageSlot slot, Problem *problem) {
    size_t length = 0;
    bool is_whole = frame_scan(bytes, bytes.length, &length) == FRAME_WHOLE;
    const Packed *packed = is_whole ? unpacker_read(&runtime->unpacker, bytes) : NULL;
    return packed ? decode_message(packed, slot, (Decoding){.arena = &runtime->scratch, .problem = problem})
                  : FAIL(problem, "It is not MessagePack.");
}

static bool deliver(Runtime *runtime, Bytes packed, ServerId from, ServerId to, Problem *problem) {
    PackedNote note;
    if (!unpack(runtime, packed, SLOT_OF(PackedNote, &note), problem)) {
        return false;
    }
    const Topic *topic = note.to == EVERY_SERVER || note.to == to ? find_topic(runtime->features, note.topic) : NULL;
    if (!topic) {
        return true;
    }
    void *value = arena_zeroed(&runtime->scratch, topic->fields()->size);
    bool is_read = unpack(runtime, note.body, (MessageSlot){topic->fields(), value}, problem);
    if (is_read) {
        topic->receive(runtime, value, from);
    }
    return is_read;
}

void note_deliver(Runtime *runtime, Bytes packed, ServerId from, ServerId to) {
    Problem problem;
    arena_clear(&runtime->scratch);
    if (!deliver(runtime, packed, from, to, &problem)) {
        log_line(runtime, "Passed over a message from another server: %s", problem.text);
    }
}
