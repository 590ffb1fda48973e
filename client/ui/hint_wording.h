// The sentence for each hint.
#pragma once

#include "client/model/hints.h"

typedef struct HintWords {
    const char *idea; // names no key, so it suits any front end
    const char *keys; // for the full screen, with keys in braces; may be empty. The two fit one row together
} HintWords;

HintWords word_hint(Hint hint);
