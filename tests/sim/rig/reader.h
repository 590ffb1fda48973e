// Walks the frames of one write, and fails the test on any that is not well formed.
#pragma once

#include "proto/rpc.h"

typedef struct Rig Rig;

// Set the first two members and zero the rest. What is decoded lasts until reader_free.
typedef struct Reader {
    Rig *rig;
    Bytes rest;
    Rpc rpc;
    Unpacker unpacker;
    Arena arena;
    Problem problem;
} Reader;

// False at the end.
bool read_frame(Reader *reader);

// The frame's params, result or error.
void read_body(Reader *reader, MessageSlot slot);
void reader_free(Reader *reader);
