#include "proto/replay_file.h"

#include "proto/substitutes.h"

#include <string.h>

// The format is read by itself first, because the rest of a newer file may mean something else.
static ReplayFileState decode(const Packed *packed, Replay *replay, Decoding decoding) {
    MessageType format_alone = *Replay_type();
    format_alone.field_count = 1;
    if (!packed || !decode_message(packed, (MessageSlot){&format_alone, replay}, decoding)) {
        return REPLAY_FILE_FOREIGN;
    }
    substitute_in_message(packed, Replay_type());
    bool is_read =
        replay->lanternwild_replay > REPLAY_FORMAT || decode_message(packed, SLOT_OF(Replay, replay), decoding);
    return is_read ? REPLAY_FILE_READ : REPLAY_FILE_DAMAGED;
}

ReplayFileState replay_file_decode(Bytes bytes, Arena *arena, Replay *replay, Problem *cause) {
    const char *mark = Replay_type()->fields[0].name;
    size_t length = 0;
    if (bytes.length > REPLAY_BYTES_MAX) {
        return REPLAY_FILE_TOO_LARGE;
    }
    if (frame_scan(bytes, REPLAY_BYTES_MAX, &length) != FRAME_WHOLE || length != bytes.length) {
        bool has_mark = bytes.length > 0 && memmem(bytes.data, bytes.length, mark, strlen(mark));
        return has_mark ? REPLAY_FILE_CUT_SHORT : REPLAY_FILE_FOREIGN;
    }
    Unpacker unpacker = {0};
    ReplayFileState state = decode(unpacker_read(&unpacker, bytes), replay, (Decoding){arena, DECODE_TOLERANT, cause});
    unpacker_free(&unpacker);
    return state;
}
