#include "server/watching/watchers.h"

#include "common/base/memory.h"
#include "proto/rpc.h"
#include "server/contacts/reach.h"
#include "server/fights/clocks.h"
#include "server/runtime/connections.h"
#include "server/runtime/players.h"
#include "server/watching/state.h"

#include <stdlib.h>
#include <utlist.h>

// It lasts while it has a watcher.
typedef struct Audience {
    FightId id;
    LiveFight *live;
    Watcher *watchers;
    UT_hash_handle hh;
} Audience;

bool watchers_are_welcome(const LiveFight *live) {
    return live && live->running_prev && !live->fight.match.terms.is_private;
}

bool watchers_welcome(const LiveFight *live, const Player *player) {
    bool is_welcome = watchers_are_welcome(live);
    for (SeatId seat = 0; is_welcome && seat < live->fight.seat_count; seat++) {
        is_welcome = !reach_is_blocked(player, live->fight.seats[seat].player);
    }
    return is_welcome;
}

static Audience *audience_of(const Runtime *runtime, FightId id) {
    Audience *audience = NULL;
    HASH_FIND(hh, watching_of(runtime)->audiences, &id, sizeof id, audience);
    return audience;
}

int watchers_count(const Runtime *runtime, FightId id) {
    const Audience *audience = audience_of(runtime, id);
    return audience ? audience->live->watcher_count : 0;
}

const LiveFight *watched_by(const Player *player) {
    const Audience *audience = PLAYER_PART(player, Watcher, FEATURE_watching)->audience;
    return audience ? audience->live : NULL;
}

void watchers_join(Runtime *runtime, Player *player, LiveFight *live) {
    watchers_leave(runtime, player);
    Audience *audience = audience_of(runtime, live->fight.id);
    if (!audience) {
        audience = NEW(Audience);
        *audience = (Audience){.id = live->fight.id, .live = live};
        HASH_ADD(hh, watching_of(runtime)->audiences, id, sizeof audience->id, audience);
    }
    Watcher *watcher = PLAYER_PART(player, Watcher, FEATURE_watching);
    *watcher = (Watcher){.player = player, .audience = audience};
    live->watcher_count++;
    DL_APPEND(audience->watchers, watcher);
}

void watchers_leave(Runtime *runtime, Player *player) {
    Watcher *watcher = PLAYER_PART(player, Watcher, FEATURE_watching);
    Audience *audience = watcher->audience;
    if (!audience) {
        return;
    }
    DL_DELETE(audience->watchers, watcher);
    watcher->audience = NULL;
    if (--audience->live->watcher_count == 0) {
        HASH_DEL(watching_of(runtime)->audiences, audience);
        free(audience);
    }
}

static void dismiss_if_unwelcome(Runtime *runtime, Player *player) {
    const LiveFight *live = player ? watched_by(player) : NULL;
    if (live && !watchers_welcome(live, player)) {
        connection_send(runtime, player->connection, EVENT_OF(watch_ended, {live->fight.id}));
        watchers_leave(runtime, player);
    }
}

void watchers_note_block(Runtime *runtime, Player *blocker, PlayerId other) {
    dismiss_if_unwelcome(runtime, blocker);
    dismiss_if_unwelcome(runtime, players_find_id(runtime, other));
}

void watchers_tell(Runtime *runtime, const Fight *fight, Bytes view) {
    const Audience *audience = audience_of(runtime, fight->id);
    for (const Watcher *watcher = audience ? audience->watchers : NULL, *next = NULL; watcher; watcher = next) {
        next = watcher->next;
        rpc_write_encoded_event(connection_out(runtime, watcher->player->connection, AFTER_COMMIT), EVENT_watch_update,
                                view);
        if (fight_is_over(fight)) {
            watchers_leave(runtime, watcher->player);
        }
    }
}

void watchers_tell_clock(Runtime *runtime, const Fight *fight) {
    const Audience *audience = audience_of(runtime, fight->id);
    for (const Watcher *watcher = audience ? audience->watchers : NULL; watcher; watcher = watcher->next) {
        clocks_tell(runtime, audience->live, watcher->player, fight_leader(fight, TEAM_FIRST));
    }
}
