#include "server/runtime/sessions.h"

#include "server/runtime/allowances.h"
#include "server/runtime/connections.h"
#include "server/runtime/log.h"
#include "server/runtime/players.h"

void session_begin(Runtime *runtime, Connection *connection, Player *player, int64_t login_serial) {
    if (player->connection) {
        connection_close(runtime, player->connection, CLOSE_REPLACED, "You logged in somewhere else.");
    }
    connection_end_login_wait(runtime, connection);
    connection->player = player;
    connection->login_serial = login_serial;
    allowances_log_in(runtime, connection);
    player->connection = connection;
    player->has_made_call = false;
    player->was_moved = player->is_expected;
    player->is_expected = false;
    player->arrived_ms = runtime->now.monotonic_ms;
    runtime->players->online++;
    runtime->counters.logins++;
    log_line(runtime, "login from %s: %s", connection->peer.address, player->account.name);
    RUN_HOOK(runtime->features, login, runtime, player);
}

void session_end(Runtime *runtime, Connection *connection) {
    Player *player = connection->player;
    if (!player) {
        return;
    }
    allowances_log_out(runtime, connection);
    connection->player = NULL;
    player->connection = NULL;
    runtime->players->online--;
    RUN_HOOK(runtime->features, logout, runtime, player);
    players_consider_evicting(runtime, player);
}
