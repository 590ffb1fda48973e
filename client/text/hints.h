// The hints that a newcomer is given. client/model/hints/ decides when each is due.
#pragma once

#include "client/text/sentence.h"
#include "proto/messages.h"

// Of those that are due together, the first is shown.
typedef enum Hint {
    HINT_NONE,
    HINT_CHOOSING,
    HINT_OUTGUESSING,
    HINT_HOLDING_BACK,
    HINT_THROWING,
    HINT_RUNNING,    // with nothing to throw
    HINT_OUTMATCHED, // by one that could win with a single blow
    HINT_IN_PERSON,

    HINT_LESSONS, // and on: one for each Lesson, in its order
    HINT_LAST_LESSON = HINT_LESSONS + LESSON_COUNT - 1,

    HINT_WALKING,
    HINT_RESTOCKING,
    HINT_RESTING,
    HINT_COLLECTION,
    HINT_WILDS,
    HINT_TALKING,
    HINT_JOURNAL,
    HINT_OTHERS,
    HINT_COUNT
} Hint;

typedef struct HintWords {
    const char *idea; // names no key, so it suits any front end
    const char *keys; // for the full screen, with keys in braces; may be empty. The two fit one row together
} HintWords;

HintWords word_hint(Hint hint);

// The idea, and what to type in --plain.
Sentence word_plain_hint(Hint hint);
