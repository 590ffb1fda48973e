#include "server/watching/watchers.h"

#include "common/base/memory.h"
#include "proto/rpc.h"
#include "server/fights/clocks.h"
#include "server/runtime/connections.h"
#include "server/runtime/players.h"
#include "server/watching/admission.h"
#include "server/watching/state.h"

#include <stdlib.h>
#include <utlist.h>

// It lasts while it has a watcher.
typedef struct Audience {
    FightId id;
    LiveFight *live;             // NULL once it has ended
    PlayerId players[SEATS_MAX]; // 0 where a seat has none
    Watcher *watchers;
    UT_hash_handle hh;
} Audience;

static Audience *audience_of(const Runtime *runtime, FightId id) {
    Audience *audience = NULL;
    HASH_FIND(hh, watching_of(runtime)->audiences, &id, sizeof id, audience);
    return audience;
}

LiveFight *watched_by(const Player *player) {
    const Audience *audience = PLAYER_PART(player, Watcher, FEATURE_watching)->audience;
    return audience ? audience->live : NULL;
}

FightId watchers_fight_of(const Player *player) {
    const Audience *audience = PLAYER_PART(player, Watcher, FEATURE_watching)->audience;
    return audience ? audience->id : 0;
}

int watchers_list(const Runtime *runtime, FightId id, Player *out[static WATCHERS_MAX]) {
    const Audience *audience = audience_of(runtime, id);
    int count = 0;
    for (const Watcher *watcher = audience ? audience->watchers : NULL; watcher; watcher = watcher->next) {
        out[count++] = watcher->player;
    }
    return count;
}

int watchers_list_players(const Runtime *runtime, FightId id, Player *out[static SEATS_MAX]) {
    const Audience *audience = audience_of(runtime, id);
    int count = 0;
    for (SeatId seat = 0; seat < SEATS_MAX; seat++) {
        Player *player = players_find_id(runtime, audience->players[seat]);
        if (player && live_fight_of(player) && live_fight_of(player)->fight.id == id) {
            out[count++] = player;
        }
    }
    return count;
}

void watchers_join(Runtime *runtime, Player *player, LiveFight *live) {
    watchers_leave(runtime, player);
    Audience *audience = audience_of(runtime, live->fight.id);
    if (!audience) {
        audience = NEW(Audience);
        *audience = (Audience){.id = live->fight.id, .live = live};
        for (SeatId seat = 0; seat < live->fight.seat_count; seat++) {
            audience->players[seat] = live->fight.seats[seat].player;
        }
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
    if (audience->live) {
        audience->live->watcher_count--;
    }
    if (!audience->watchers) {
        HASH_DEL(watching_of(runtime)->audiences, audience);
        free(audience);
    }
}

static void dismiss_if_unwelcome(Runtime *runtime, Player *player) {
    const LiveFight *live = player ? watched_by(player) : NULL;
    if (live && !fight_welcomes(live, player)) {
        connection_send(runtime, player->connection, EVENT_OF(watch_ended, {live->fight.id}));
        watchers_leave(runtime, player);
    }
}

void watchers_review(Runtime *runtime, const LiveFight *live) {
    Player *watchers[WATCHERS_MAX];
    int count = live && live->watcher_count > 0 ? watchers_list(runtime, live->fight.id, watchers) : 0;
    for (int i = 0; i < count; i++) {
        dismiss_if_unwelcome(runtime, watchers[i]);
    }
}

void watchers_note_leaving(Runtime *runtime, Player *player) {
    Audience *first = live_fight_of(player) ? NULL : watching_of(runtime)->audiences;
    for (const Audience *audience = first, *next = NULL; audience; audience = next) {
        next = audience->hh.next;
        watchers_review(runtime, audience->live);
    }
}

void watchers_note_block(Runtime *runtime, Player *blocker, PlayerId other) {
    dismiss_if_unwelcome(runtime, blocker);
    dismiss_if_unwelcome(runtime, players_find_id(runtime, other));
}

void watchers_tell(Runtime *runtime, const Fight *fight, Bytes view) {
    Audience *audience = audience_of(runtime, fight->id);
    if (audience && !fight->match.is_between_players) {
        watchers_review(runtime, audience->live); // a friendship may have ended since the last step
        audience = audience_of(runtime, fight->id);
    }
    if (!audience) {
        return;
    }
    for (const Watcher *watcher = audience->watchers; watcher; watcher = watcher->next) {
        rpc_write_encoded_event(connection_out(runtime, watcher->player->connection, AFTER_COMMIT), EVENT_watch_update,
                                view);
    }
    if (fight_is_over(fight) && audience->live) {
        audience->live->watcher_count = 0;
        audience->live = NULL;
    }
}

void watchers_tell_clock(Runtime *runtime, const Fight *fight) {
    const Audience *audience = audience_of(runtime, fight->id);
    for (const Watcher *watcher = audience && audience->live ? audience->watchers : NULL; watcher;
         watcher = watcher->next) {
        clocks_tell_watcher(runtime, audience->live, watcher->player);
    }
}
