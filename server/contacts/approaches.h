// Keeps one player from asking another the same thing again and again. A few approaches that go unanswered are free.
// After those, or after one is turned down, each must wait, and twice as long as the last. None of it is stored.
#pragma once

#include "server/runtime/call.h"
#include "server/runtime/topic.h"

typedef enum ApproachKind {
    APPROACH_CHALLENGE,
    APPROACH_TRADE,
    APPROACH_GUARD_NEWS,
    APPROACH_COMPANY,
    APPROACH_TOURNAMENT
} ApproachKind;

enum {
    APPROACH_WAIT_MS_MAX = 10 * 60 * 1000,
    APPROACH_FORGOTTEN_MS = 60 * 60 * 1000,
    APPROACHES_MAX = 65536, // beyond this the oldest is forgotten
};

// Counts an approach. The first gives false if it is too soon. The second then refuses the call with rate_limited.
bool approach_try(Runtime *runtime, ApproachKind kind, PlayerId from, PlayerId to);
bool approach_check(Call *call, ApproachKind kind, const Player *to);

void approach_note_rebuff(Runtime *runtime, ApproachKind kind, PlayerId from, PlayerId to);

// Forgets them all, as approaching in return does too.
void approach_note_welcome(Runtime *runtime, ApproachKind kind, PlayerId from, PlayerId to);

// Every server of a world keeps each count, so that meeting on another starts none afresh.
extern const Topic ApproachCount_topic;

void approaches_free(Runtime *runtime);
