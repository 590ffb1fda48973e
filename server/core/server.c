#include "server/core/dispatch.h"
#include "server/core/guards.h"
#include "server/core/state.h"

#include "common/base/memory.h"
#include "server/core/logins.h"

#include <utlist.h>

// Their clocks must run even if nobody returns, or a later restart would bring a void fight back to life.
static void load_cut_short(Server *server, const ServerSetup *setup) {
    for (int i = 0; i < setup->cut_short_count; i++) {
        StoreJob *job = store_job_create(JOB_LOAD);
        job->lookup = (Lookup){.kind = LOOKUP_ID, .number = setup->cut_short[i].player};
        DL_APPEND(server->store_jobs, job);
    }
}

Server *server_create(const ServerSetup *setup, Now now) {
    Server *server = NEW(Server);
    server->content = setup->content;
    server->settings = setup->settings;
    server->tally = setup->tally;
    server->door = setup->door;
    server->own_user = setup->own_user;
    server->rng = setup->game_rng;
    memcpy(server->secret_seed, setup->secret_seed, sizeof server->secret_seed);
    server->now = now;
    trusted_time_start(server);
    server->started_ms = server->connections.empty_since_ms = now.monotonic_ms;
    guards_adopt(server, setup->posts);
    load_cut_short(server, setup);
    return server;
}

void server_free(Server *server) {
    if (!server) {
        return;
    }
    while (server->connections.by_id) {
        connection_free(server, server->connections.by_id);
    }
    players_free(server);
    DL_CONCAT(server->store_jobs, server->commits.inquiries);
    for (StoreJob *job = server_take_store_job(server); job; job = server_take_store_job(server)) {
        store_job_free(job);
    }
    store_job_free(server->commits.gathering);
    store_job_free(server->commits.refused);
    for (Errand *errand = server_take_errand(server); errand; errand = server_take_errand(server)) {
        free(errand);
    }
    door_free(&server->door);
    addresses_free(&server->addresses);
    chat_free(&server->chat);
    names_free(&server->names);
    unpacker_free(&server->unpacker);
    arena_free(&server->scratch);
    buffer_free(&server->encoded);
    buffer_free(&server->log.lines);
    free(server);
}

static void set_time(Server *server, Now now) {
    Now before = server->now;
    server->now = now;
    clocks_excuse_pause(server, before.monotonic_ms);
    trusted_time_advance(server);
}

void server_accept(Server *server, ConnectionId id, const Peer *peer, Now now) {
    set_time(server, now);
    connections_accept(server, id, peer);
}

void server_note_secure(Server *server, ConnectionId id) {
    Connection *connection = connections_find(server, id);
    if (connection) {
        connection->is_secure = true;
    }
}

void server_receive(Server *server, ConnectionId id, Bytes bytes, Now now) {
    set_time(server, now);
    server->counters.bytes_received += (int64_t)bytes.length;
    Connection *connection = connections_find(server, id);
    if (connection && connection->peer.kind == PEER_REMOTE && !connection->is_secure) {
        connection_close(
            server, connection, PARTING_NOT_LOCAL,
            "This server takes unencrypted connections from its own machine only: use TLS on the same port.");
    } else if (connection && !server->has_failed) {
        dispatch_input(server, connection, bytes);
    }
}

bool server_end_input(Server *server, ConnectionId id, Now now) {
    set_time(server, now);
    Connection *connection = connections_find(server, id);
    if (connection && (connection->is_parked || connection->outbox.bytes.length > 0)) {
        connection_end_input(server, connection);
        return true;
    }
    server_hang_up(server, id, now);
    return false;
}

void server_hang_up(Server *server, ConnectionId id, Now now) {
    set_time(server, now);
    Connection *connection = connections_find(server, id);
    if (connection) {
        connection_free(server, connection);
    }
}

static void resume(Server *server, Connection *connection) {
    if (connection && !server->has_failed) {
        connection->is_parked = false;
        dispatch_input(server, connection, (Bytes){0});
        connection_leave_if_done(server, connection);
    }
}

static void finish_load(Server *server, StoreJob *job) {
    Connection *connection = connections_find(server, job->waiter);
    bool is_cut_short = job->waiter == 0; // asked for at the start, by no connection
    if ((connection || is_cut_short) && job->loaded.player_count > 0) {
        players_adopt(server, &job->loaded);
    } else if (connection) {
        connection->answers.lookup_found_none = true;
        connection->answers.lookup_found_damage = job->damage != NULL;
    }
    store_job_free(job);
    resume(server, connection);
}

static void finish_inquiry(Server *server, StoreJob *job) {
    Connection *connection = connections_find(server, job->waiter);
    if (!connection) {
        store_job_free(job);
        return;
    }
    connection->answers.inquiry = job;
    resume(server, connection);
}

void server_finish_store_job(Server *server, StoreJob *job, Now now) {
    set_time(server, now);
    players_set_aside(server, job->damage);
    if (job->outcome == STORE_FAILED) {
        server->has_failed = true;
        server->failure = job->problem;
        store_job_free(job);
    } else if (job->kind == JOB_COMMIT) {
        commits_finish(server, job);
    } else if (job->kind == JOB_INQUIRE || job->kind == JOB_CHECK) {
        finish_inquiry(server, job);
    } else {
        finish_load(server, job);
    }
}

void server_finish_password_job(Server *server, PasswordJob *job, Now now) {
    set_time(server, now);
    Connection *connection = connections_find(server, job->waiter);
    if (!connection) {
        password_job_free(job);
        return;
    }
    password_job_free(connection->answers.password);
    connection->answers.password = job;
    resume(server, connection);
}

void server_finish_errand(Server *server, Errand *errand, Now now) {
    set_time(server, now);
    Connection *connection = connections_find(server, errand->waiter);
    if (!connection) {
        free(errand);
        return;
    }
    connection->answers.errand = errand;
    resume(server, connection);
}

void server_reconfigure(Server *server, const Settings *settings, Now now) {
    set_time(server, now);
    server->settings = *settings;
}

void server_set_address(Server *server, const char *address) {
    text_copy(server->address, sizeof server->address, address);
}

// One who joins at a loopback address is on this machine.
AddressText server_join_address(const Server *server) {
    Address address;
    if (!address_parse(server->address, &address, &(Problem){""})) {
        return (AddressText){""};
    }
    if (server->settings.registration == POLICY_SECRET && !address_is_loopback(address.host)) {
        text_copy(address.secret, sizeof address.secret, server->door.site.join_secret);
    }
    return address_join_text(&address);
}

void server_note_health(Server *server, DataHealth health) {
    server->health = health;
}

void server_log(Server *server, const char *line, Now now) {
    set_time(server, now);
    log_line(server, "%s", line);
}

void server_stop(Server *server, Now now) {
    set_time(server, now);
    server->is_stopping = true;
    for (Connection *connection = server->connections.by_id; connection; connection = connection->hh.next) {
        connection_close(server, connection, PARTING_STOPPING, "The server is stopping.");
    }
}

// A player's own server goes away by itself, whichever way the game ended.
static int64_t stop_when_empty(Server *server) {
    if (server->settings.exit_when_empty_s == 0 || server->connections.by_id || server->is_stopping) {
        return NEVER;
    }
    int64_t due_ms = server->connections.empty_since_ms + server->settings.exit_when_empty_s * INT64_C(1000);
    server->is_stopping = due_ms <= server->now.monotonic_ms;
    return server->is_stopping ? NEVER : due_ms;
}

int64_t server_advance(Server *server, Now now) {
    set_time(server, now);
    if (server->has_failed) {
        return NEVER;
    }
    arena_clear(&server->scratch);
    int64_t deadline_ms = stop_when_empty(server);
    deadline_ms = earlier(deadline_ms, connections_expire(server));
    deadline_ms = earlier(deadline_ms, challenges_expire(server));
    deadline_ms = earlier(deadline_ms, queue_advance(server));
    clocks_expire(server);
    rooms_tick(server);
    connections_release(server);
    // After the release, which may drop a player from a room and from a fight.
    deadline_ms = earlier(deadline_ms, earlier(rooms_due_ms(server), clocks_due_ms(server)));
    deadline_ms = earlier(deadline_ms, commits_advance(server));
    players_evict(server);
    return deadline_ms;
}

bool server_take_output(Server *server, Output *output) {
    bool has_output = !server->has_failed && connections_take_output(server, output);
    server->counters.bytes_sent += has_output ? (int64_t)output->bytes.length : 0;
    return has_output;
}

StoreJob *server_take_store_job(Server *server) {
    StoreJob *job = server->store_jobs;
    if (job) {
        DL_DELETE(server->store_jobs, job);
    }
    return job;
}

PasswordJob *server_take_password_job(Server *server) {
    return server->password_jobs ? passwords_dequeue(server, connections_find(server, server->password_jobs->waiter))
                                 : NULL;
}

Errand *server_take_errand(Server *server) {
    Errand *errand = server->errands;
    if (errand) {
        DL_DELETE(server->errands, errand);
    }
    return errand;
}

Bytes server_take_log(Server *server) {
    Bytes lines = buffer_bytes(&server->log.lines);
    server->log.lines.length = 0;
    return lines;
}

bool server_is_done(const Server *server) {
    return server->is_stopping && !server->connections.by_id &&
           commits_newest(&server->commits) == server->commits.committed;
}

const char *server_failure(const Server *server) {
    return server->has_failed ? server->failure.text : NULL;
}
