#include "server/core/sessions.h"

#include "server/core/contacts.h"
#include "server/core/fights.h"
#include "server/core/guards.h"
#include "server/core/state.h"
#include "server/core/watchers.h"

void session_begin(Server *server, Connection *connection, Player *player, int64_t login_serial) {
    if (player->connection) {
        connection_close(server, player->connection, PARTING_REPLACED, "You logged in somewhere else.");
    }
    connection_end_login_wait(server, connection);
    connection->player = player;
    connection->login_serial = login_serial;
    player->connection = connection;
    player->has_made_call = false;
    server->players.online++;
    server->counters.logins++;
    log_line(server, "login from %s: %s", connection->peer.address, player->account.name);
    if (player->has_trainer) {
        rooms_enter(server, player);
        guards_send_digest(server, player);
        contacts_announce(server, player);
    }
    if (player_is_fighting(player)) {
        fights_send_view(server, player, NULL);
        clocks_note_presence(server, player);
    }
    matches_tell_missed_end(server, player);
}

void session_end(Server *server, Connection *connection) {
    Player *player = connection->player;
    if (!player) {
        return;
    }
    connection->player = NULL;
    player->connection = NULL;
    server->players.online--;
    challenges_lapse(server, player);
    queue_leave(server, player, QUEUE_LEFT);
    watchers_leave(player);
    clocks_note_presence(server, player);
    rooms_leave(server, player);
    contacts_announce(server, player);
    save_walk_now(server, player);
    players_consider_evicting(server, player);
}
