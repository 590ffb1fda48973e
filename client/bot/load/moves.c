#include "client/bot/load/crowd.h"

#include "client/session/link.h"

enum { GREETING_ID = INT32_MAX }; // beyond those of a player's own calls

int crowd_learn_server(Crowd *crowd, const char *text) {
    Address address;
    Problem ignored;
    if (!text || !address_parse(text, &address, &ignored)) {
        return -1;
    }
    for (int i = 0; i < crowd->server_count; i++) {
        if (address_same_place(&crowd->servers[i], &address)) {
            return i;
        }
    }
    if (crowd->server_count == KNOWN_SERVERS_MAX) {
        return -1;
    }
    crowd->servers[crowd->server_count] = address;
    return crowd->server_count++;
}

// It waits as the game's client does.
void player_dial_soon(LoadPlayer *player) {
    Crowd *crowd = player->crowd;
    int wait_ms = rng_between(&crowd->rng, SHORT_WAIT_MS_MIN, SHORT_WAIT_MS_MAX);
    player->dials_at_us = crowd_read_clock(crowd) + (int64_t)wait_ms * US_PER_MS;
    crowd->waiting_to_dial++;
}

void crowd_dial_those_due(Crowd *crowd) {
    for (int i = 0; i < crowd->plan->players && crowd->waiting_to_dial > 0; i++) {
        LoadPlayer *player = &crowd->players[i];
        if (player->dials_at_us != 0 && player->dials_at_us <= crowd->now_us) {
            player->dials_at_us = 0;
            crowd->waiting_to_dial--;
            (player->connection.is_moving ? player_open_socket : player_dial)(player);
        }
    }
}

// A login may wait for a dead server's lease to run out, so it is not hurried.
static bool is_met_with_silence(const LoadPlayer *player) {
    const PlayerConnection *connection = &player->connection;
    int64_t quiet_ms = (player->crowd->now_us - connection->quiet_since_us) / US_PER_MS;
    if (!connection->was_answered) {
        return quiet_ms >= SHORT_DIAL_TIMEOUT_MS;
    }
    return connection->state == PLAYER_PLAYING && !connection->is_moving && player_unanswered(player) > 0 &&
           quiet_ms >= SHORT_SILENCE_MS_MAX &&
           (player->crowd->now_us - connection->pinged_us) / US_PER_MS >= SHORT_SILENCE_MS_MAX - PING_AFTER_MS;
}

static void watch_for_silence(LoadPlayer *player) {
    Crowd *crowd = player->crowd;
    PlayerConnection *connection = &player->connection;
    if (is_met_with_silence(player)) {
        crowd->first_loss_us = crowd->first_loss_us != 0 ? crowd->first_loss_us : crowd->heard_us[player->server];
        player_fail(player, "connection lost", "the server is silent");
    } else if (connection->state == PLAYER_PLAYING && !connection->is_moving && player_unanswered(player) == 0 &&
               (crowd->now_us - connection->quiet_since_us) / US_PER_MS >= PING_AFTER_MS) {
        connection->pinged_us = crowd->now_us;
        player_call(player, REQUEST(ping, {0}), crowd->now_us);
        player_flush(player);
    }
}

void crowd_watch_for_silence(Crowd *crowd) {
    for (int i = 0; i < crowd->plan->players && crowd->server_count > 1; i++) {
        if (crowd->players[i].connection.dial || crowd->players[i].connection.stream) {
            watch_for_silence(&crowd->players[i]);
        }
    }
}

bool player_note_move(LoadPlayer *player, const char *address, Problem *problem) {
    int server = crowd_learn_server(player->crowd, address);
    if (server < 0) {
        return FAIL(problem, "moved to what is no address, or to one server too many");
    }
    player->server = server;
    player->connection.must_move = true;
    return ++player->connection.moves_in_a_row <= MOVES_IN_A_ROW_MAX || FAIL(problem, "moved round and round");
}

void player_move(LoadPlayer *player) {
    PlayerConnection *connection = &player->connection;
    player_close_socket(player);
    connection->must_move = false;
    connection->is_moving = true;
    connection->moved_us = connection->moved_us != 0 ? connection->moved_us : player->crowd->now_us;
    (connection->moves_in_a_row <= MOVES_AT_ONCE ? player_open_socket : player_dial_soon)(player);
}

// A move is timed until the call that it held up is answered, or else until the login is.
void player_end_move(LoadPlayer *player) {
    PlayerConnection *connection = &player->connection;
    if (connection->moved_us != 0) {
        histogram_add(&player->crowd->report->move_us, player->crowd->now_us - connection->moved_us);
        connection->moved_us = 0;
        connection->moves_in_a_row = 0;
    }
}

static void send_again(LoadPlayer *player) {
    player->connection.is_moving = false;
    buffer_append(&player->crowd->output, buffer_bytes(&player->connection.frames));
    if (player_unanswered(player) == 0) {
        player_end_move(player);
    }
}

void player_greet_again(LoadPlayer *player) {
    Buffer *output = &player->crowd->output;
    bool greets = !player_awaits(player, METHOD_hello);
    bool resumes = player->token[0] != '\0' && !player_awaits(player, METHOD_account_resume);
    if (greets) {
        rpc_write_request(output, GREETING_ID, REQUEST(hello, {.protocol = PROTOCOL_VERSION}), NULL);
    }
    if (resumes) {
        rpc_write_request(output, GREETING_ID - 1, REQUEST(account_resume, {player->token}), NULL);
    }
    player->connection.greetings_owed = greets + resumes;
    if (player->connection.greetings_owed == 0) {
        send_again(player);
    }
    player_flush(player);
}

bool player_on_greeted_again(LoadPlayer *player, const Rpc *rpc, Problem *problem) {
    if (rpc->error) {
        return FAIL(problem, "refused after a move");
    }
    if (--player->connection.greetings_owed == 0) {
        send_again(player);
    }
    return true;
}
