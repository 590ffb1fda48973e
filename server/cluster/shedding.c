#include "server/admin/audit.h"
#include "server/cluster/state.h"
#include "server/runtime/elsewhere.h"
#include "server/runtime/handlers.h"
#include "server/runtime/moves.h"
#include "server/runtime/players.h"

// Each player who is sent away costs the next server a handshake, so they go at a pace that it can take.
enum {
    SHEDDING_GAP_MS = 100,
    DRAINED_AT_ONCE = 25,
    EVENED_AT_ONCE = 2,
    SURPLUS_MIN = 100,          // players more than the emptiest server has, and a quarter of its number
    SETTLED_MS = 5 * 60 * 1000, // one who came here lately had a reason to
};

// The other's count is raised at once, so that a crowd is spread before the next survey.
static bool send_away(Runtime *runtime, const Player *player) {
    OtherServer *to = servers_find_emptiest(runtime);
    if (to) {
        to->row.players++;
        moves_request(runtime, player->account.id, to->row.id);
    }
    return to != NULL;
}

static bool is_in_use(const Player *player) {
    return player->connection || player->is_pinned;
}

static int drain(Runtime *runtime, int most) {
    int sent = 0;
    for (const Player *player = players_first(runtime); player && sent < most; player = players_next(player)) {
        sent += is_in_use(player) && send_away(runtime, player);
    }
    return sent;
}

static bool has_surplus(const Runtime *runtime) {
    const OtherServer *emptiest = servers_find_emptiest(runtime);
    return emptiest && players_count_online(runtime) > emptiest->row.players + emptiest->row.players / 4 + SURPLUS_MIN;
}

// Only a player who is alone and would lose nothing.
static void even_out(Runtime *runtime) {
    int sent = 0;
    for (const Player *player = players_first(runtime); player && sent < EVENED_AT_ONCE;
         player = players_next(player)) {
        sent += player->connection && player->arrived_ms + SETTLED_MS <= runtime->now.monotonic_ms &&
                moves_is_free_to_go(runtime, player->account.id) && send_away(runtime, player);
    }
    if (sent == 0) {
        cluster_of(runtime)->next_shedding_ms += LEASE_MS; // the search was of everyone
    }
}

static bool has_work(const Runtime *runtime) {
    if (runtime->is_disk_full || runtime->is_stopping) {
        return false;
    }
    return runtime->servers->is_draining ? players_first(runtime) != NULL : has_surplus(runtime);
}

void shedding_advance(Runtime *runtime) {
    if (cluster_of(runtime)->next_shedding_ms > runtime->now.monotonic_ms || !has_work(runtime)) {
        return;
    }
    cluster_of(runtime)->next_shedding_ms = runtime->now.monotonic_ms + SHEDDING_GAP_MS;
    if (runtime->servers->is_draining) {
        drain(runtime, DRAINED_AT_ONCE);
    } else {
        even_out(runtime);
    }
}

int64_t shedding_due_ms(const Runtime *runtime) {
    return has_work(runtime) ? cluster_of(runtime)->next_shedding_ms : NEVER;
}

void shedding_begin_stop(Runtime *runtime) {
    if (servers_share_store(runtime)) {
        runtime->servers->is_draining = true;
        steward_resign(runtime);
        drain(runtime, runtime->is_disk_full ? 0 : INT32_MAX);
    }
}

// If there is nowhere to go, a draining server is better than none.
void shedding_check_call(Call *call) {
    const Runtime *runtime = call->runtime;
    bool is_turned_away = runtime->servers->is_draining && call->method->access == ACCESS_GREETED &&
                          call->connection->peer.kind != PEER_UNIX;
    const OtherServer *emptiest = is_turned_away ? servers_find_emptiest(runtime) : NULL;
    if (emptiest) {
        call_send_to(call, emptiest);
    }
}

void handle_admin_drain(Call *call, const Empty *params, Report *result) {
    Runtime *runtime = call->runtime;
    Servers *servers = runtime->servers;
    if (!servers_find_emptiest(runtime)) {
        call_refuse(call, ERROR_NOT_ALLOWED, "No other server of this world can take the players.");
        return;
    }
    if (!servers->is_draining) {
        servers->is_draining = true;
        cluster_of(runtime)->next_beat_ms = runtime->now.monotonic_ms;
        steward_resign(runtime);
    }
    const Player *player = players_first(runtime);
    while (player && !is_in_use(player)) {
        player = players_next(player);
    }
    if (player) {
        call_wait(call, 0);
    } else {
        *result = audit_report(call, "Drained this server. It sends everyone elsewhere until it is restarted.");
    }
}
