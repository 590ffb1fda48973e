#include "client/screens/key_filter.h"

#include "client/ui/text_field.h"

enum {
    REACTION_MS = 400,
    KEY_RUN_GAP_MS = 800, // the longest between the presses of someone who is still walking or typing
    KEY_REPEAT_GAP_MS = 150,
    LONGEST_MS = 4000, // separate presses that go on for longer are deliberate
};

// Someone who is walking or typing keeps pressing keys until they notice the change.
static bool comes_in_runs(const KeyMeanings *meanings) {
    return meanings->is_walking || meanings->is_typing;
}

void key_filter_raise(KeyFilter *filter, const KeyMeanings *old, int64_t now_ms) {
    *filter = (KeyFilter){*old, now_ms, now_ms + (comes_in_runs(old) ? KEY_RUN_GAP_MS : REACTION_MS), now_ms, false};
}

bool key_filter_is_up(const KeyFilter *filter, int64_t now_ms) {
    return now_ms < filter->until_ms;
}

static bool had_meaning(const KeyMeanings *old, Key key) {
    Command command;
    for (int i = 0; i < old->shortcut_count; i++) {
        if (old->shortcuts[i] == key_without_case(key)) {
            return true;
        }
    }
    if (old->table.count == 0) {
        return false;
    }
    return key == PRESS_CLICK || keys_find(&old->table, key, &command) ||
           (old->is_typing && text_field_edit(&(TextField){0}, key));
}

bool key_filter_would_drop(const KeyFilter *filter, Key key, int64_t now_ms) {
    return key_filter_is_up(filter, now_ms) && had_meaning(&filter->old, key);
}

void key_filter_note_stray(KeyFilter *filter, int64_t now_ms) {
    bool is_held_down = now_ms - filter->last_dropped_ms < KEY_REPEAT_GAP_MS;
    if (comes_in_runs(&filter->old) && (is_held_down || now_ms - filter->raised_ms < LONGEST_MS)) {
        filter->until_ms = now_ms + KEY_RUN_GAP_MS;
    }
    filter->last_dropped_ms = now_ms;
}

bool key_filter_drops(KeyFilter *filter, Key key, int64_t now_ms) {
    if (!key_filter_would_drop(filter, key, now_ms)) {
        filter->until_ms = 0;
        return false;
    }
    key_filter_note_stray(filter, now_ms);
    return true;
}
