#include "common/base/words.h"

#include "common/base/number.h"
#include "common/base/text.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

int words_find(const Words *words, const char *text, size_t length) {
    for (int i = 0; i < words->count; i++) {
        if (strlen(words->list[i]) == length && strncasecmp(words->list[i], text, length) == 0) {
            return i;
        }
    }
    return WORD_UNKNOWN;
}

const char *words_at(const Words *words, int value) {
    return value >= 0 && value < words->count ? words->list[value] : "unknown";
}

WordsText words_listed(const Words *words) {
    WordsText listed = {0};
    for (int i = 0; i < words->count; i++) {
        const char *joint = i == words->count - 1 ? " or " : ", ";
        text_append(listed.text, sizeof listed.text, "%s%s", i == 0 ? "" : joint, words->list[i]);
    }
    return listed;
}

// Levenshtein's distance, over the start of each text.
static int count_edits(const char *from, const char *to) {
    enum { LENGTH_MAX = 63 };
    int row[LENGTH_MAX + 1];
    int length = (int)strnlen(to, LENGTH_MAX);
    for (int j = 0; j <= LENGTH_MAX; j++) {
        row[j] = j;
    }
    for (int i = 0; i < LENGTH_MAX && from[i] != '\0'; i++) {
        int diagonal = row[0]++;
        for (int j = 1; j <= length; j++) {
            int replaced = diagonal + (tolower((unsigned char)from[i]) != to[j - 1]);
            diagonal = row[j];
            row[j] = int_min(replaced, 1 + int_min(row[j], row[j - 1]));
        }
    }
    return row[length];
}

const char *words_nearest(const Words *words, const char *text) {
    const char *nearest = words->list[0];
    for (int i = 1; i < words->count; i++) {
        nearest = count_edits(text, words->list[i]) < count_edits(text, nearest) ? words->list[i] : nearest;
    }
    return nearest;
}
