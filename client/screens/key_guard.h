// Keeps a key that was meant for one screen from acting on the next. When a screen comes unasked the guard goes up,
// and for a moment it drops the keys that meant something on the last one. Any other key shows that the player has
// seen the change, so it acts at once and lowers the guard. A zeroed KeyGuard is down.
#pragma once

#include "client/screens/popup.h"

// What the keys meant on a screen.
typedef struct KeyMeanings {
    KeyTable table;
    Key shortcuts[POPUP_ITEMS_MAX]; // of its popup
    int shortcut_count;
    bool is_typing;
    bool is_walking;
} KeyMeanings;

typedef struct KeyGuard {
    KeyMeanings old;
    int64_t raised_ms;
    int64_t until_ms;
    int64_t last_dropped_ms;
} KeyGuard;

void key_guard_raise(KeyGuard *guard, const KeyMeanings *old, int64_t now_ms);
bool key_guard_is_up(const KeyGuard *guard, int64_t now_ms);
bool key_guard_would_drop(const KeyGuard *guard, Key key, int64_t now_ms);

// Gives it a press. True if that must not act.
bool key_guard_drops(KeyGuard *guard, Key key, int64_t now_ms);
