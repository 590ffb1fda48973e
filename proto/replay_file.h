// The file in which a replay travels: one Replay, in MessagePack.
#pragma once

#include "proto/frame.h"
#include "proto/messages.h"

enum { REPLAY_BYTES_MAX = REPLY_BYTES_MAX };

typedef enum ReplayFileState {
    REPLAY_FILE_READ, // of a file in a newer format, only the format has been
    REPLAY_FILE_TOO_LARGE,
    REPLAY_FILE_FOREIGN,
    REPLAY_FILE_CUT_SHORT,
    REPLAY_FILE_DAMAGED, // and `cause` says how
} ReplayFileState;

// Checks the file's form and the range of each value. The result lives in the arena.
ReplayFileState replay_file_decode(Bytes bytes, Arena *arena, Replay *replay, Problem *cause);
