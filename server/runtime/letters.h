// Messages between servers that must not be lost. A letter is a row: it is stored in the batch of the change that it
// tells of, and removed in the batch of whatever its reader does about it, so it takes effect exactly once. The steward
// reads the letters of servers that have gone.
#pragma once

#include "server/runtime/topic.h"
#include "server/store/store.h"

enum { LETTERS_READ_MAX = 1000 }; // at a time

// Bids a server look for its letters now.
extern const Topic LetterHint_topic;

void letters_post(Runtime *runtime, ServerId to, Note note);
void letters_post_to_others(Runtime *runtime, Note note);

// On the steward, and so on a server that is alone, the topic receives it before this returns.
void letters_post_to_steward(Runtime *runtime, Note note);

// The first runs where the store does. What the second removes must be committed before the first runs again.
Rows letters_read(StoreReader *reader, bool is_steward);
void letters_open(Runtime *runtime, Rows letters);
