#include "server/fights/moving.h"

#include "server/fights/clocks.h"
#include "server/fights/records.h"
#include "server/runtime/commits.h"
#include "server/runtime/moves.h"
#include "server/runtime/players.h"
#include "server/runtime/servers.h"
#include "server/trainers/trainers.h"

enum { SEARCH_GAP_MS = 5000 }; // which gives most of their players time to take them to a server of their own choice

static void load_each(Runtime *runtime, Rows rows) {
    for (int i = 0; i < rows.count; i++) {
        moves_load(runtime, ((const TimedFight *)rows.items)[i].player);
    }
}

void fights_load_timed(Runtime *runtime, StoreReader *reader) {
    static const RecordQuery all = {&TimedFight_record, "true", "id"};
    if (!servers_share_store(runtime)) {
        load_each(runtime, reader_all(reader, &all, (Bindings){0}));
    }
}

// One that was sent to a server and has not been loaded there is found too. Asking for it has that server load it.
static const void *read_unattended(StoreReader *reader) {
    static const RecordQuery unclaimed = {&TimedFight_record,
                                          "NOT EXISTS (SELECT 1 FROM claims JOIN servers ON servers.id = claims.server"
                                          " WHERE claims.id = timed_fights.player AND claims.token != 0)",
                                          "id LIMIT ?1"};
    enum { LOADED_AT_ONCE = 500 };
    return shared_read_rows(reader, &unclaimed, LOADED_AT_ONCE);
}

static void finish_search(Runtime *runtime, StoreJob *job) {
    const Rows *rows = job->findings;
    for (int i = 0; i < rows->count && servers_is_steward(runtime); i++) {
        moves_fetch(runtime, ((const TimedFight *)rows->items)[i].player, false);
    }
}

// The beat wakes the server often enough, so this needs no deadline.
void fights_seek_unattended(Runtime *runtime) {
    Clocks *clocks = clocks_of(runtime);
    if (!servers_share_store(runtime) || !servers_is_steward(runtime) || runtime->is_disk_full ||
        clocks->next_search_ms > runtime->now.monotonic_ms) {
        return;
    }
    clocks->next_search_ms = runtime->now.monotonic_ms + SEARCH_GAP_MS;
    StoreJob *job = store_job_create(JOB_INQUIRE);
    job->read = read_unattended;
    job->finish = finish_search;
    commits_inquire(runtime, job);
}

void fights_add_companions(const Runtime *runtime, PlayerId id, Circle *circle) {
    const Player *player = players_find_id(runtime, id);
    const LiveFight *live = player && player_is_fighting(player) ? live_fight_of(player) : NULL;
    for (SeatId seat = 0; live && seat < live->fight.seat_count; seat++) {
        if (live->players[seat]) {
            circle_add(circle, live->players[seat]->account.id);
        }
    }
}

// A fight that is over holds nobody back, so whoever goes without its other players leaves it.
void fights_prepare_move(Runtime *runtime, Player *player) {
    LiveFight *live = live_fight_of(player);
    bool is_split = false;
    for (SeatId seat = 0; live && seat < live->fight.seat_count; seat++) {
        is_split |= live->players[seat] && live->players[seat]->moving_to == 0;
    }
    if (is_split) {
        live_fight_leave(runtime, player);
        trainer_of(player)->fight = 0;
        trainers_save(runtime, player);
    } else if (live) {
        clocks_suspend(runtime, live);
    }
}
