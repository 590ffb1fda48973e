// Keyboard layouts without Latin letters. A terminal reports the letter, not the key, so these tables lead back to
// the key in the same place on a US keyboard.
#pragma once

#include "client/ui/input.h"

typedef enum Layout { LAYOUT_LATIN, LAYOUT_CYRILLIC, LAYOUT_GREEK, LAYOUT_HEBREW, LAYOUT_KOREAN } Layout;

enum { KEYS_PER_LETTER_MAX = 5 };

// The keys that were pressed to type one character. Only a Korean one takes more than one.
typedef struct Keystrokes {
    char keys[KEYS_PER_LETTER_MAX + 1]; // empty if they are not known
} Keystrokes;

// The layout that a key shows to be in use. Any key but a letter leaves that as it was.
Layout layout_after(Layout layout, Key key);

// Some layouts have punctuation where US letters are, so the answer depends on the layout.
Keystrokes layout_keystrokes(Layout layout, Key key);
