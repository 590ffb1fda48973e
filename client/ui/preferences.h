// What a player's preferences.ini says. It has a parser of its own because any character can be a name here, such as
// `;` or `=` in quotes, which INI libraries do not allow. Zeroed Preferences are the defaults.
#pragma once

#include "client/ui/keymap.h"

enum { PREFERENCES_BYTES_MAX = 64 * 1024 };

typedef struct Preferences {
    bool is_still;
    Keymap keymap;
} Preferences;

// Takes every line that is right. False if any is not, with the first such in the problem, as "line 3: …".
bool preferences_parse(Bytes text, Preferences *preferences, Problem *problem);
