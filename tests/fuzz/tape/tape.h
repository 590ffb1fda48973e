// A fuzzer's input, read as a run of decisions. Random bytes seldom get past a decoder, so a tape can also make any
// message from its field table; past its end it reads as zeros.
#pragma once

#include "common/base/arena.h"
#include "common/base/buffer.h"
#include "proto/field.h"

typedef struct Tape {
    Bytes rest;
    Arena arena;   // holds the messages' text and lists; the caller frees it
    bool is_brief; // its lists and texts are short, for speed
} Tape;

// From 0 to count - 1, which is at most 256.
int tape_pick(Tape *tape, int count);
Bytes tape_bytes(Tape *tape);

// Every value is within its field's limits, and drawn to their edges and to names that the game knows.
void tape_message(Tape *tape, MessageSlot slot);

#define DEMAND(condition, what) ((condition) ? (void)0 : fuzz_fail(what))
_Noreturn void fuzz_fail(const char *what);
