#include "server/runtime/drive.h"

#include "server/runtime/bus.h"
#include "server/runtime/commits.h"
#include "server/runtime/connections.h"
#include "server/runtime/dispatch.h"
#include "server/runtime/elsewhere.h"
#include "server/runtime/line.h"
#include "server/runtime/loaded.h"
#include "server/runtime/log.h"
#include "server/runtime/moves.h"
#include "server/runtime/password_queue.h"
#include "server/runtime/players.h"
#include "server/runtime/reads.h"
#include "server/runtime/trusted_time.h"

#include <inttypes.h>
#include <stdlib.h>

static void set_time(Runtime *runtime, Now now) {
    int64_t gap_ms = now.monotonic_ms - runtime->now.monotonic_ms;
    runtime->now = now;
    trusted_time_advance(runtime);
    if (gap_ms > RUNTIME_PAUSE_MS) {
        RUN_HOOK(runtime->features, paused, runtime, gap_ms);
    }
}

void runtime_accept(Runtime *runtime, ConnectionId id, const Peer *peer, Now now) {
    set_time(runtime, now);
    connections_accept(runtime, id, peer);
}

void runtime_note_secure(Runtime *runtime, ConnectionId id) {
    Connection *connection = connections_find(runtime, id);
    if (connection) {
        connection->is_secure = true;
    }
}

void runtime_receive(Runtime *runtime, ConnectionId id, Bytes bytes, Now now) {
    set_time(runtime, now);
    runtime->counters.bytes_received += (int64_t)bytes.length;
    Connection *connection = connections_find(runtime, id);
    if (connection && connection->peer.kind == PEER_REMOTE && !connection->is_secure) {
        connection_close(
            runtime, connection, CLOSE_NOT_LOCAL,
            "This server takes unencrypted connections from its own machine only: use TLS on the same port.");
    } else if (connection && !runtime->jobs->has_failed) {
        dispatch_input(runtime, connection, bytes);
    }
}

bool runtime_wants_input(const Runtime *runtime, ConnectionId id) {
    const Connection *connection = connections_find(runtime, id);
    return !connection || connection->input.length <= REQUEST_BYTES_MAX || !connection_has_calls_waiting(connection);
}

bool runtime_end_input(Runtime *runtime, ConnectionId id, Now now) {
    set_time(runtime, now);
    Connection *connection = connections_find(runtime, id);
    if (connection && (connection_has_calls_waiting(connection) || connection->outbox.bytes.length > 0)) {
        connection_end_input(runtime, connection);
        return true;
    }
    runtime_hang_up(runtime, id, now);
    return false;
}

void runtime_hang_up(Runtime *runtime, ConnectionId id, Now now) {
    set_time(runtime, now);
    Connection *connection = connections_find(runtime, id);
    if (connection) {
        connection_free(runtime, connection);
    }
}

static void go_on(Runtime *runtime, Connection *connection) {
    dispatch_input(runtime, connection, (Bytes){0});
    connection_close_if_answered(runtime, connection);
}

static void resume(Runtime *runtime, Connection *connection) {
    if (connection && !runtime->jobs->has_failed) {
        connection->is_parked = false;
        go_on(runtime, connection);
    }
}

static void finish_inquiry(Runtime *runtime, StoreJob *job) {
    Connection *connection = connections_find(runtime, job->waiter);
    if (!connection) {
        store_job_free(job);
        return;
    }
    if (job->sees_batch < job->needs_batch && !runtime->is_disk_full) {
        job->damage = NULL;
        commits_inquire(runtime, job); // it went ahead of a refused batch, and a call may now act on what it says
        return;
    }
    connection->answers.work += job->work;
    *(load_job_is_of_account(job) ? &connection->answers.account : &connection->answers.inquiry) = job;
    resume(runtime, connection);
}

static void finish_load(Runtime *runtime, StoreJob *job) {
    Connection *connection = connections_find(runtime, job->waiter);
    Work before = work_done();
    loaded_take_in(runtime, job, connection);
    if (connection) {
        connection->answers.work += job->work + work_done() - before;
    }
    store_job_free(job);
    resume(runtime, connection);
}

static void finish_own_inquiry(Runtime *runtime, StoreJob *job) {
    ConnectionId waiter = job->waiter;
    job->finish(runtime, job);
    store_job_free(job);
    resume(runtime, connections_find(runtime, waiter));
}

// The second kind has gone ahead of a batch that the store refused.
static bool must_read_again(const Runtime *runtime, const StoreJob *job) {
    bool is_whole_load = job->kind == JOB_LOAD && !load_job_is_of_account(job);
    return job->outcome == STORE_OK &&
           (is_whole_load ? loaded_is_outdated(runtime, job) : job->finish && job->sees_batch < job->needs_batch);
}

static void finish_commit(Runtime *runtime, StoreJob *job) {
    bool is_full = job->outcome != STORE_OK;
    bool is_away = job->outcome == STORE_AWAY;
    if (is_full != runtime->is_disk_full || is_away != runtime->is_store_away) {
        runtime->is_disk_full = is_full;
        runtime->is_store_away = is_away;
        RUN_HOOK(runtime->features, storage_changed, runtime);
        if (is_away) {
            log_line(runtime, "Play is paused until the database is back. %s", job->problem.text);
        } else {
            log_line(runtime,
                     is_full ? "The disk is full, so play is paused until there is room." : "Saving works again.");
        }
        connections_notify(runtime, is_full ? NOTICE_STORAGE_UNAVAILABLE : NOTICE_STORAGE_RESTORED);
    }
    commits_finish(runtime, job);
}

static void report_damage(Runtime *runtime, const Damage *damage) {
    if (damage->owner == 0) {
        log_line(runtime, "Passed over what is damaged: %s", damage->problem.text);
        return;
    }
    log_line(runtime, "Account %" PRId64 " is set aside, with its data, because it is damaged: %s", damage->owner,
             damage->problem.text);
    const Player *player = players_set_aside(runtime, damage->owner);
    if (player && player->connection) {
        connection_close(runtime, player->connection, CLOSE_KICKED, SET_ASIDE_MESSAGE);
    }
}

void runtime_finish_store_job(Runtime *runtime, StoreJob *job, Now now) {
    set_time(runtime, now);
    reads_note_back(runtime, job);
    if (must_read_again(runtime, job)) {
        job->damage = NULL;
        reads_add_after(runtime, job, commits_newest(runtime->commits));
        return;
    }
    for (const Damage *damage = job->damage; damage; damage = damage->next) {
        report_damage(runtime, damage);
    }
    if (job->outcome == STORE_FAILED) {
        runtime->jobs->has_failed = true;
        runtime->jobs->failure = job->problem;
        store_job_free(job);
    } else if (job->kind == JOB_COMMIT) {
        finish_commit(runtime, job);
    } else if (job->outcome == STORE_AWAY) {
        reads_retry(runtime, job);
    } else if (job->kind == JOB_LOAD && !load_job_is_of_account(job)) {
        finish_load(runtime, job);
    } else if (job->finish) {
        finish_own_inquiry(runtime, job);
    } else {
        finish_inquiry(runtime, job);
    }
}

void runtime_finish_password_job(Runtime *runtime, PasswordJob *job, Now now) {
    set_time(runtime, now);
    Connection *connection = connections_find(runtime, job->waiter);
    if (!connection) {
        password_job_free(job);
        return;
    }
    password_job_free(connection->answers.password);
    connection->answers.password = job;
    resume(runtime, connection);
}

void runtime_finish_io_request(Runtime *runtime, IoRequest *request, Now now) {
    set_time(runtime, now);
    Connection *connection = connections_find(runtime, request->waiter);
    if (!connection) {
        free(request);
        return;
    }
    connection->answers.request = request;
    resume(runtime, connection);
}

void runtime_receive_packet(Runtime *runtime, Bytes packet, Now now) {
    set_time(runtime, now);
    if (!runtime->jobs->has_failed) {
        bus_receive_packet(runtime, packet);
    }
}

void runtime_note_bus_gap(Runtime *runtime) {
    for (int i = 0; i < runtime->servers->other_count; i++) {
        runtime->servers->others[i].has_gap = true;
    }
}

void runtime_reconfigure(Runtime *runtime, const Settings *settings, Now now) {
    set_time(runtime, now);
    runtime->settings = *settings;
}

void runtime_set_address(Runtime *runtime, const char *address) {
    text_copy(runtime->address, sizeof runtime->address, address);
}

void runtime_note_health(Runtime *runtime, DataHealth health) {
    runtime->health = health;
}

void runtime_log(Runtime *runtime, const char *line, Now now) {
    set_time(runtime, now);
    log_line(runtime, "%s", line);
}

// While a move waits for its commit, any player may turn out to be part of it.
static void say_goodbye(Runtime *runtime) {
    for (Connection *connection = connections_first(runtime); connection; connection = connections_next(connection)) {
        if (!connection->player || !moves_are_waiting(runtime)) {
            connection_close(runtime, connection, CLOSE_STOPPING, "The server is stopping.");
        }
    }
}

void runtime_stop(Runtime *runtime, Now now) {
    set_time(runtime, now);
    runtime->is_stopping = true;
    RUN_HOOK(runtime->features, before_stop, runtime);
    say_goodbye(runtime);
}

// The server of a solo game stops by itself, even if its client crashed.
static int64_t stop_when_empty(Runtime *runtime) {
    if (runtime->settings.exit_when_empty_s == 0 || runtime->connections->by_id || runtime->is_stopping) {
        return NEVER;
    }
    int64_t due_ms = runtime->connections->empty_since_ms + runtime->settings.exit_when_empty_s * INT64_C(1000);
    runtime->is_stopping = due_ms <= runtime->now.monotonic_ms;
    return runtime->is_stopping ? NEVER : due_ms;
}

static int64_t features_deadline(Runtime *runtime) {
    int64_t deadline_ms = NEVER;
    for (int i = 0; i < runtime->features->count; i++) {
        const Feature *feature = runtime->features->rows[i];
        deadline_ms = feature->deadline ? earlier(deadline_ms, feature->deadline(runtime)) : deadline_ms;
    }
    return deadline_ms;
}

int64_t runtime_advance_early(Runtime *runtime, Now now) {
    set_time(runtime, now);
    if (runtime->jobs->has_failed) {
        return NEVER;
    }
    arena_clear(&runtime->scratch);
    int64_t deadline_ms = stop_when_empty(runtime);
    deadline_ms = earlier(deadline_ms, connections_expire(runtime));
    deadline_ms = earlier(deadline_ms, moves_expire(runtime));
    for (Connection *connection = NULL; (connection = waits_take_due(runtime));) {
        resume(runtime, connection);
    }
    RUN_HOOK(runtime->features, run_timers, runtime);
    if (commits_is_due(runtime) && moves_are_waiting(runtime)) {
        moves_depart(runtime);
        if (runtime->is_stopping) {
            say_goodbye(runtime);
        }
    }
    connections_release(runtime);
    // The release may drop a player, which changes what is due.
    deadline_ms = earlier(deadline_ms, features_deadline(runtime));
    deadline_ms = earlier(deadline_ms, waits_due_ms(runtime));
    players_evict(runtime);
    deadline_ms = earlier(deadline_ms, commits_advance(runtime, runtime->players->online));
    players_free_sent_off(runtime);
    bus_release(runtime);
    claims_advance(runtime, reads_seen_by_all(runtime));
    return earlier(deadline_ms, reads_advance(runtime));
}

int64_t runtime_advance(Runtime *runtime, Now now) {
    set_time(runtime, now);
    if (!runtime->jobs->has_failed) {
        line_serve(runtime, go_on);
    }
    int64_t deadline_ms = runtime_advance_early(runtime, now);
    return runtime_is_busy(runtime) ? now.monotonic_ms : deadline_ms;
}

bool runtime_is_busy(const Runtime *runtime) {
    return runtime->line->addresses && !runtime->jobs->has_failed;
}

size_t runtime_held_bytes(const Runtime *runtime) {
    return runtime->connections->held_bytes;
}

bool runtime_take_output(Runtime *runtime, Output *output) {
    bool has_output = !runtime->jobs->has_failed && connections_take_output(runtime, output);
    runtime->counters.bytes_sent += has_output ? (int64_t)output->bytes.length : 0;
    return has_output;
}

StoreJob *runtime_take_store_job(Runtime *runtime) {
    StoreJob *job = jobs_take(runtime->jobs);
    if (job) {
        reads_note_out(runtime, job);
    }
    return job;
}

PasswordJob *runtime_take_password_job(Runtime *runtime) {
    const PasswordJob *first = runtime->jobs->passwords;
    return first ? password_queue_take(runtime, connections_find(runtime, first->waiter)) : NULL;
}

IoRequest *runtime_take_io_request(Runtime *runtime) {
    return jobs_take_request(runtime->jobs);
}

Bytes runtime_take_packet(Runtime *runtime) {
    return runtime->jobs->has_failed ? (Bytes){0} : bus_take_packet(runtime);
}

Bytes runtime_take_log(Runtime *runtime) {
    Bytes lines = buffer_bytes(&runtime->log->lines);
    runtime->log->lines.length = 0;
    return lines;
}

bool runtime_is_done(const Runtime *runtime) {
    return runtime->is_stopping && !runtime->connections->by_id &&
           commits_newest(runtime->commits) == runtime->commits->committed;
}

const char *runtime_failure(const Runtime *runtime) {
    return runtime->jobs->has_failed ? runtime->jobs->failure.text : NULL;
}
