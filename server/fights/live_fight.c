#include "server/fights/live_fight.h"

#include "server/fights/records.h"
#include "server/runtime/commits.h"
#include "server/runtime/players.h"

#include <stdlib.h>

static Player *anyone_in(const LiveFight *live) {
    return live->players[SIDE_FIRST] ? live->players[SIDE_FIRST] : live->players[SIDE_SECOND];
}

void live_fight_seat(LiveFight *live, Side side, Player *player) {
    if (anyone_in(live)) {
        players_join_group(player, anyone_in(live));
    }
    live->players[side] = player;
    live_fight_of(player) = live;
}

static void copy_fight(StoreJob *batch, const void *holder, int64_t id) {
    batch_put(batch, RECORD_OF(Fight, holder));
}

void live_fight_save(Runtime *runtime, LiveFight *live) {
    commits_mark(runtime, &live->unsaved, copy_fight, &live->fight, 0);
    anyone_in(live)->unsaved.last_batch = live->unsaved.last_batch; // so that the group stays until then
}

void live_fight_leave(Runtime *runtime, Player *player) {
    LiveFight *live = live_fight_of(player);
    if (!live) {
        return;
    }
    Side side = player_side(player);
    live->players[side] = NULL;
    live->fight.seats[side].departed = player->account.id;
    live->fight.seats[side].player = 0;
    live_fight_of(player) = NULL;
    players_leave_group(runtime, player);
    if (anyone_in(live)) {
        live_fight_save(runtime, live);
    } else {
        commits_cancel(&live->unsaved);
        batch_remove(commits_batch(runtime), &Fight_record, live->fight.id);
        free(live);
    }
}
