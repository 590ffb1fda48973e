#include "server/fights/live_fight.h"

#include "server/contacts/reach.h"
#include "server/fights/records.h"
#include "server/fights/state.h"
#include "server/runtime/commits.h"
#include "server/runtime/players.h"

LiveFight *live_fight_create(Runtime *runtime, const Fight *fight) {
    Pool *pool = &fights_of(runtime)->live;
    LiveFight *live = pool_take(pool, sizeof *live);
    live->pool = pool;
    live->fight = *fight;
    return live;
}

void live_fight_free(LiveFight *live) {
    pool_give_back(live->pool, live, sizeof *live);
}

SeatId player_seat(const Player *player) {
    SeatId seat = 0;
    while (live_fight_of(player)->players[seat] != player) {
        seat++;
    }
    return seat;
}

bool player_is_fighting_with(const Player *player, CreatureId id) {
    if (!player_is_fighting(player)) {
        return false;
    }
    const Fight *fight = &live_fight_of(player)->fight;
    SeatId seat = player_seat(player);
    bool is_found = false;
    for (int slot = 0; slot < fight_lineup(fight, seat).size; slot++) {
        const Creature *creature = fight_creature(fight, seat, slot);
        is_found |= creature && creature->id == id;
    }
    return is_found;
}

Player *live_fight_first_player(const LiveFight *live) {
    for (SeatId seat = 0; seat < live->fight.seat_count; seat++) {
        if (live->players[seat]) {
            return live->players[seat];
        }
    }
    return NULL;
}

Player *live_fight_first_connected(const LiveFight *live) {
    for (SeatId seat = 0; seat < live->fight.seat_count; seat++) {
        if (live->players[seat] && live->players[seat]->connection) {
            return live->players[seat];
        }
    }
    return NULL;
}

Player *live_fight_leader(const LiveFight *live, TeamId team) {
    for (SeatId seat = 0; seat < live->fight.seat_count; seat++) {
        if (live->players[seat] && live->fight.seats[seat].team == team) {
            return live->players[seat];
        }
    }
    return NULL;
}

void live_fight_seat(LiveFight *live, SeatId seat, Player *player) {
    if (live_fight_first_player(live)) {
        players_join_group(player, live_fight_first_player(live));
    }
    live->players[seat] = player;
    live_fight_of(player) = live;
}

static void copy_fight(StoreJob *batch, const void *holder, int64_t id) {
    batch_put(batch, RECORD_OF(Fight, holder));
}

void live_fight_save(Runtime *runtime, LiveFight *live) {
    commits_mark(runtime, &live->unsaved, copy_fight, &live->fight, 0);
    live_fight_first_player(live)->unsaved.last_batch = live->unsaved.last_batch; // so that the group stays until then
}

void live_fight_mask_words(const Runtime *runtime, LiveFight *live) {
    Fight *fight = &live->fight;
    for (SeatId seat = 0; seat < fight->seat_count; seat++) {
        PlayerId author = seat_owner(&fight->seats[seat]);
        if (author != 0 && live->watcher_count > 0 && !reach_carries_words(runtime, author, NULL)) {
            fight_drop_nicknames(fight, seat);
        }
        for (SeatId reader = 0; author != 0 && reader < fight->seat_count; reader++) {
            if (live->players[reader] && !reach_carries_words(runtime, author, live->players[reader])) {
                fight_drop_nicknames(fight, seat);
            }
        }
    }
}

void live_fight_leave(Runtime *runtime, Player *player) {
    LiveFight *live = live_fight_of(player);
    if (!live) {
        return;
    }
    SeatId seat = player_seat(player);
    live->players[seat] = NULL;
    live->fight.seats[seat].departed = player->account.id;
    live->fight.seats[seat].player = 0;
    live_fight_of(player) = NULL;
    players_leave_group(runtime, player);
    if (live_fight_first_player(live)) {
        live_fight_save(runtime, live);
    } else {
        commits_cancel(&live->unsaved);
        batch_remove(commits_batch(runtime), &Fight_record, live->fight.id);
        live_fight_free(live);
    }
}
