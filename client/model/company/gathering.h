// A fight for which the player is gathering their company, or is being gathered. It never claims the stage.
#pragma once

#include "client/model/menu.h"

typedef struct GatheringMirror {
    GatheringView view; // the last, whether or not it is still open
    Arena arena;
    int64_t due_ms;
    int first_seconds;  // that were left when it opened
    bool has_answered;  // so its closing is no news
    bool is_with_other; // the player agreed to another's, and that fight is yet to close
} GatheringMirror;

static inline GatheringMirror *client_gathering(const Client *client) {
    return client->states[CLIENT_FEATURE_gathering];
}

// It has no rows unless one is open.
void gathering_menu(const Client *client, const MenuRow *subject, Menu *menu);
