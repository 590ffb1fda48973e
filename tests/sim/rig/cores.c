#include "tests/sim/rig/cores.h"

#include "server/features.h"
#include "server/runtime/loading.h"
#include "server/runtime/players.h"
#include "server/runtime/servers.h"

#include <inttypes.h>
#include <sodium.h>
#include <stdio.h>
#include <unistd.h>
#include <utlist.h>

// A job or a packet on its way. A job has two moments, when the store runs it and when its core hears.
typedef struct Parcel {
    int64_t due_ms;
    StoreJob *job;
    bool has_run;
    Buffer packet;
    struct Parcel *next;
} Parcel;

static Now now_of(const Cores *cores) {
    return (Now){.monotonic_ms = cores->now_ms, .wall_s = 1800000000 + cores->now_ms / 1000};
}

static int64_t draw_due_ms(Cores *cores) {
    return cores->now_ms + rng_between(&cores->rng, 0, cores->delay_ms_max);
}

static void start(Cores *cores, Core *core) {
    RuntimeSetup setup = {.features = &all_features,
                          .content = test_content(),
                          .settings = cores->settings,
                          .game_rng = rng_split(&cores->rng)};
    for (int i = 0; i < SECRET_SEED_BYTES; i++) {
        setup.secret_seed[i] = (uint8_t)rng_next(&cores->rng);
    }
    Problem problem;
    core->store = model_store_join(&cores->database, core->address);
    core->runtime = runtime_create(&setup, core->store, now_of(cores), &problem);
    if (!core->runtime) {
        fail_msg("%s", problem.text);
    }
    core->is_up = true;
    core->due_ms = cores->now_ms;
    core->frozen_until_ms = core->cut_off_until_ms = 0;
}

static void drop_parcel(Parcel **link) {
    Parcel *parcel = *link;
    *link = parcel->next;
    store_job_free(parcel->job);
    buffer_free(&parcel->packet);
    free(parcel);
}

void pipe_drop(Pipe **link) {
    Pipe *pipe = *link;
    *link = pipe->next;
    if (pipe->socket != 0) {
        close(pipe->socket);
    }
    buffer_free(&pipe->up);
    buffer_free(&pipe->down);
    free(pipe);
}

static void crash(Cores *cores, Core *core) {
    (void)cores;
    runtime_free(core->runtime);
    store_close(core->store);
    core->is_up = false;
    core->runtime = NULL;
    core->store = NULL;
    while (core->jobs) {
        drop_parcel(&core->jobs);
    }
    while (core->packets) {
        drop_parcel(&core->packets);
    }
    for (Pipe *pipe = core->pipes; pipe; pipe = pipe->next) {
        pipe->is_ended = true;
    }
}

void cores_stop(Cores *cores, Core *core) {
    runtime_stop(core->runtime, now_of(cores));
    core->due_ms = cores->now_ms;
}

static void release(Cores *cores) {
    for (Core *core = cores->all; core < cores->all + cores->count; core++) {
        crash(cores, core);
        while (core->pipes) {
            pipe_drop(&core->pipes);
        }
    }
    model_database_close(&cores->database);
}

Core *cores_find(Cores *cores, const char *address) {
    for (Core *core = cores->all; core < cores->all + cores->count; core++) {
        if (text_equal(core->address, address)) {
            return core;
        }
    }
    return NULL;
}

Core *cores_find_steward(Cores *cores) {
    for (Core *core = cores->all; core < cores->all + cores->count; core++) {
        if (core->runtime && servers_is_steward(core->runtime) && model_store_has_lease(core->store)) {
            return core;
        }
    }
    return NULL;
}

Pipe *pipe_open(Core *core, PeerKind kind) {
    if (!core->is_up) {
        return NULL;
    }
    Pipe *pipe = NEW(Pipe);
    *pipe = (Pipe){.core = core, .peer = {.kind = kind, .address = "admin"}};
    if (kind != PEER_ADMIN) {
        text_copy(pipe->peer.address, sizeof pipe->peer.address, "198.51.100.7");
    }
    LL_APPEND(core->pipes, pipe);
    return pipe;
}

// The running core, about to be given input: it will be advanced.
static Runtime *touch(const Cores *cores, Core *core) {
    core->due_ms = cores->now_ms;
    return core->runtime;
}

static void read_pipes(Cores *cores, Core *core) {
    for (Pipe **link = &core->pipes; *link;) {
        Pipe *pipe = *link;
        if (!pipe->is_ended && pipe->id == 0) {
            pipe->id = ++core->last_connection;
            runtime_accept(touch(cores, core), pipe->id, &pipe->peer, now_of(cores));
            runtime_note_secure(core->runtime, pipe->id);
        }
        if (!pipe->is_ended && pipe->up.length > 0) {
            runtime_receive(touch(cores, core), pipe->id, buffer_bytes(&pipe->up), now_of(cores));
            pipe->up.length = 0;
        }
        if (pipe->is_abandoned && !pipe->is_ended) {
            runtime_hang_up(touch(cores, core), pipe->id, now_of(cores));
        }
        if (pipe->is_abandoned) {
            pipe_drop(link);
        } else {
            link = &pipe->next;
        }
    }
}

// The commit that is under way as the cut comes may or may not have been made.
static void run_job(Cores *cores, Core *core, Parcel *parcel) {
    enum { STORE_PATIENCE_MS = 2000 };
    StoreJob *job = parcel->job;
    parcel->has_run = true;
    parcel->due_ms = draw_due_ms(cores);
    if (cores->now_ms >= core->cut_off_until_ms) {
        store_run(core->store, job);
        return;
    }
    job->outcome = STORE_AWAY;
    if (job->kind == JOB_COMMIT && !core->runtime->is_store_away && rng_between(&cores->rng, 0, 1) == 0) {
        model_store_commit_unheard(core->store, job);
    }
    parcel->due_ms += STORE_PATIENCE_MS;
}

static void advance_jobs(Cores *cores, Core *core) {
    for (Parcel **link = &core->jobs; *link;) {
        Parcel *parcel = *link;
        if (parcel->due_ms <= cores->now_ms && !parcel->has_run) {
            run_job(cores, core, parcel);
        }
        if (parcel->due_ms <= cores->now_ms) {
            runtime_finish_store_job(touch(cores, core), parcel->job, now_of(cores));
            parcel->job = NULL;
            drop_parcel(link);
        } else {
            link = &parcel->next;
        }
    }
}

static void read_bus(Cores *cores, Core *core) {
    bool is_cut_off = cores->now_ms < core->cut_off_until_ms;
    if (core->was_cut_off && !is_cut_off) {
        runtime_note_bus_gap(touch(cores, core));
    }
    core->was_cut_off = is_cut_off;
    while (core->packets && core->packets->due_ms <= cores->now_ms) {
        if (!is_cut_off) {
            runtime_receive_packet(touch(cores, core), buffer_bytes(&core->packets->packet), now_of(cores));
        }
        drop_parcel(&core->packets);
    }
}

static void broadcast(Cores *cores, const Core *sender, Bytes packet) {
    for (Core *core = cores->all; core < cores->all + cores->count && !sender->was_cut_off; core++) {
        if (core != sender && core->runtime && rng_between(&cores->rng, 0, 99) >= cores->packets_lost_in_100) {
            Parcel *parcel = NEW(Parcel);
            parcel->due_ms = draw_due_ms(cores);
            buffer_append(&parcel->packet, packet);
            LL_APPEND(core->packets, parcel);
        }
    }
}

static void write_pipes(Core *core) {
    for (Output output; runtime_take_output(core->runtime, &output);) {
        Pipe *pipe = core->pipes;
        while (pipe && (pipe->id != output.connection || pipe->is_ended)) {
            pipe = pipe->next;
        }
        if (pipe) {
            buffer_append(&pipe->down, output.bytes);
            pipe->is_ended = output.is_final;
        }
    }
}

static void advance_core(Cores *cores, Core *core) {
    Runtime *runtime = core->runtime;
    core->due_ms = runtime_advance(runtime, now_of(cores));
    write_pipes(core);
    for (Bytes packet; (packet = runtime_take_packet(runtime)).length > 0;) {
        broadcast(cores, core, packet);
    }
    for (StoreJob *job = NULL; (job = runtime_take_store_job(runtime));) {
        Parcel *parcel = NEW(Parcel);
        *parcel = (Parcel){.due_ms = draw_due_ms(cores), .job = job};
        LL_APPEND(core->jobs, parcel);
    }
    for (PasswordJob *job = NULL; (job = runtime_take_password_job(runtime));) {
        password_job_run(job);
        runtime_finish_password_job(touch(cores, core), job, now_of(cores));
    }
    Bytes log = runtime_take_log(runtime);
    if (log.length > 0 && getenv("SIM_LOG")) {
        printf("%" PRId64 " ms, %s: %.*s", cores->now_ms, core->address, (int)log.length, (const char *)log.data);
    }
    if (log.length > 0 && !cores->database.has_no_fence &&
        (memmem(log.data, log.length, "damaged", 7) || memmem(log.data, log.length, "Passed", 6))) {
        fail_msg("SIM_SEED=%" PRIu64 ": %.*s", cores->seed, (int)log.length, (const char *)log.data);
    }
}

static void check_players_are_own(Cores *cores, const Core *core) {
    for (const Core *other = cores->all; other < cores->all + cores->count; other++) {
        const Player *player = other != core && other->runtime ? players_first(core->runtime) : NULL;
        while (player && !players_find_id(other->runtime, player->account.id)) {
            player = players_next(player);
        }
        if (player && model_store_has_lease(core->store) && model_store_has_lease(other->store)) {
            fail_msg("SIM_SEED=%" PRIu64 ", at %" PRId64 " ms: two servers have %s.", cores->seed, cores->now_ms,
                     player->account.name);
        }
    }
}

static void end_if_over(Cores *cores, Core *core) {
    const char *failure = runtime_failure(core->runtime);
    if (failure && model_store_has_lease(core->store)) {
        fail_msg("SIM_SEED=%" PRIu64 ", at %" PRId64 " ms: %s", cores->seed, cores->now_ms, failure);
    }
    cores->expulsions += failure != NULL;
    if (failure || runtime_is_done(core->runtime)) {
        model_store_leave(core->store);
        crash(cores, core);
    }
}

static void tick(Cores *cores) {
    cores->now_ms++;
    for (Core *core = cores->all; core < cores->all + cores->count; core++) {
        if (!core->runtime || cores->now_ms < core->frozen_until_ms) {
            continue;
        }
        read_pipes(cores, core);
        advance_jobs(cores, core);
        read_bus(cores, core);
        if (core->due_ms <= cores->now_ms) {
            advance_core(cores, core);
            check_players_are_own(cores, core);
            end_if_over(cores, core);
        }
    }
}

static int64_t ask(Cores *cores, const char *sql) {
    return model_database_ask(&cores->database, "%s", sql);
}

static bool check_whole(Cores *cores, Problem *problem) {
    return load_check_all(cores->database.disk, &all_features, test_content(), problem);
}

Cores *cores_create(uint64_t seed, int count) {
    static const CoresKind SIMULATED = {tick, start, crash, ask, check_whole, release};
    Cores *cores = NEW(Cores);
    *cores = (Cores){.kind = &SIMULATED,
                     .seed = seed,
                     .rng = rng_from_seed(seed),
                     .settings = settings_default(),
                     .delay_ms_max = 2};
    cores->settings.hash_memory_kib = 8;
    cores->settings.limits_enabled = false;
    assert_true(sodium_init() >= 0);
    model_database_open(&cores->database, test_content());
    for (; cores->count < count; cores->count++) {
        Core *core = &cores->all[cores->count];
        text_format(core->address, sizeof core->address, "192.0.2.%d:7451", cores->count + 1);
        start(cores, core);
    }
    return cores;
}

void cores_free(Cores *cores) {
    cores->kind->release(cores);
    free(cores);
}

void cores_start(Cores *cores, Core *core) {
    cores->kind->start(cores, core);
}

void cores_crash(Cores *cores, Core *core) {
    cores->kind->crash(cores, core);
}

void cores_tick(Cores *cores) {
    cores->kind->tick(cores);
}

int64_t cores_ask(Cores *cores, const char *sql) {
    return cores->kind->ask(cores, sql);
}
