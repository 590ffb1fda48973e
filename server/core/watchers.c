#include "server/core/watchers.h"

#include "proto/rpc.h"
#include "server/core/state.h"

#include <utlist.h>

bool watchers_are_welcome(const LiveFight *live) {
    return live && live->running_prev && !live->fight.match.terms.is_private;
}

void watchers_join(Player *player, LiveFight *live) {
    watchers_leave(player);
    player->watched = live;
    live->watcher_count++;
    DL_APPEND2(live->watchers, player, watcher_prev, watcher_next);
}

void watchers_leave(Player *player) {
    LiveFight *live = player->watched;
    if (live) {
        DL_DELETE2(live->watchers, player, watcher_prev, watcher_next);
        live->watcher_count--;
        player->watched = NULL;
    }
}

void watchers_tell(Server *server, LiveFight *live, Bytes view) {
    for (Player *watcher = live->watchers, *next = NULL; watcher; watcher = next) {
        next = watcher->watcher_next;
        rpc_write_encoded_event(connection_out(server, watcher->connection, AFTER_COMMIT), EVENT_watch_update, view);
        if (fight_is_over(&live->fight)) {
            watchers_leave(watcher);
        }
    }
}
