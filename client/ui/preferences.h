// What a player's preferences.ini says. Zeroed Preferences are the defaults.
#pragma once

#include "client/ui/keymap.h"

enum { PREFERENCES_BYTES_MAX = 64 * 1024 };

typedef struct Preferences {
    bool is_still;
    Keymap keymap;
} Preferences;

// Takes every line that is right. False if any is not, with the first such in the problem, as "line 3: …".
bool preferences_parse(Bytes text, Preferences *preferences, Problem *problem);
