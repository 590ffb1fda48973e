// Keeps a key that was meant for one screen from acting on the next. When a screen comes unasked the filter goes up,
// and for a moment it drops the keys that meant something on the last one. Any other key shows that the player has
// seen the change, so it acts at once and lowers the filter. A zeroed KeyFilter is down.
#pragma once

#include "client/model/menu.h"
#include "client/ui/keys.h"

// What the keys meant on a screen.
typedef struct KeyMeanings {
    KeyTable table;
    Key shortcuts[MENU_ROWS_MAX]; // of its popup
    int shortcut_count;
    bool is_typing;
    bool is_walking;
    bool has_talk; // letters were chat, and so cannot be strays where they still are
} KeyMeanings;

typedef struct KeyFilter {
    KeyMeanings old;
    int64_t raised_ms;
    int64_t until_ms;
    int64_t last_dropped_ms;
    bool has_dropped_letter; // at a fight, where the space after it must not choose
} KeyFilter;

void key_filter_raise(KeyFilter *filter, const KeyMeanings *old, int64_t now_ms);
bool key_filter_is_up(const KeyFilter *filter, int64_t now_ms);
bool key_filter_would_drop(const KeyFilter *filter, Key key, int64_t now_ms);

// Gives it a press. True if that must not act.
bool key_filter_drops(KeyFilter *filter, Key key, int64_t now_ms);

// For a press that the caller has dropped itself. It keeps the filter up through a run of them.
void key_filter_note_stray(KeyFilter *filter, int64_t now_ms);
