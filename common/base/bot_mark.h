// A bot's account has a name that ends in a mark. So it is shown as a bot wherever its name is: on any screen, in a
// replay, and by a client that knows nothing of bots.
#pragma once

#include "common/base/limits.h"

#include <stdbool.h>
#include <string.h>

#define BOT_TAG "[bot]"
#define BOT_MARK " " BOT_TAG

enum { BOT_NAME_COLUMNS = NAME_COLUMNS - (sizeof BOT_MARK - 1) }; // before the mark

// The length of the text without that ending, if it has it and something more.
static inline size_t length_before_ending(const char *text, const char *ending) {
    size_t length = strlen(text);
    size_t cut = strlen(ending);
    return length > cut && strcmp(text + length - cut, ending) == 0 ? length - cut : length;
}

static inline bool name_has_bot_mark(const char *name) {
    return name[length_before_ending(name, BOT_MARK)] != '\0';
}

// For a name that has been folded and has lost its spaces.
static inline void name_drop_bot_tags(char *folded) {
    for (size_t end = 0; folded[end = length_before_ending(folded, BOT_TAG)] != '\0';) {
        folded[end] = '\0';
    }
}
