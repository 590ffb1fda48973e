// The lower-case words that stand for an enum's values on the wire, in the store and in content files.
#pragma once

#include <stddef.h>

typedef struct Words {
    const char *const *list; // indexed by the enum
    int count;
} Words;

#define DEFINE_WORDS(name, ...) \
    static const char *const name##_list[] = {__VA_ARGS__}; \
    const Words name = {name##_list, (int)(sizeof name##_list / sizeof name##_list[0])}

enum { WORD_UNKNOWN = -1, WORDS_TEXT_SIZE = 256 };

typedef struct WordsText {
    char text[WORDS_TEXT_SIZE];
} WordsText;

// Ignores letter case. `text` need not be terminated.
int words_find(const Words *words, const char *text, size_t length);
const char *words_at(const Words *words, int value);

// The word that takes the fewest edits to reach from `text`, to suggest after a slip.
const char *words_nearest(const Words *words, const char *text);

// "a, b or c", to show the valid words in a refusal.
WordsText words_listed(const Words *words);
