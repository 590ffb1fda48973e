#include "server/runtime/commits.h"
#include "server/runtime/drive.h"
#include "server/runtime/players.h"
#include "tests/sim/rig/content.h"
#include "tests/sim/rig/rig.h"

#include <sodium.h>
#include <unistd.h>

enum { PATH_SIZE = 128 };

static void start(Rig *rig) {
    Host *host = &rig->host;
    RuntimeSetup setup = {.features = &all_features,
                          .content = sim_content(),
                          .settings = settings_default(),
                          .game_rng = rng_split(&rig->rng)};
    setup.settings.hash_memory_kib = 8;
    setup.settings.limits_enabled = !host->has_no_limits;
    for (int i = 0; i < SECRET_SEED_BYTES; i++) {
        setup.secret_seed[i] = (uint8_t)rng_next(&rig->rng);
    }
    char path[PATH_SIZE];
    Problem problem;
    text_format(path, sizeof path, "%s/" DATABASE_FILE, host->folder);
    host->store = sqlite_store_open(path, setup.content, &problem);
    REQUIRE(rig, host->store, "%s", problem.text);
    host->reader = store_open_reader(host->store, &problem);
    REQUIRE(rig, host->reader, "%s", problem.text);
    host->server = runtime_create(&setup, host->store, rig_now(rig), &problem);
    REQUIRE(rig, host->server, "%s", problem.text);
    host->due_ms = rig->now_ms;
    ledger_check_recovery(rig);
    check_memories(rig);
}

static void stop(Host *host) {
    runtime_free(host->server);
    store_close(host->reader);
    store_close(host->store);
    for (JobOut *out = host->jobs; out < host->jobs + JOBS_OUT_MAX; out++) {
        store_job_free(out->job);
        out->job = NULL;
    }
    password_job_free(host->password);
    host->server = NULL;
    host->store = host->reader = NULL;
    host->password = NULL;
    host->is_releasing = false;
}

void host_create(Rig *rig) {
    Host *host = &rig->host;
    host->commit = ledger_commit;
    // In memory where possible, since every commit is synced.
    text_format(host->folder, sizeof host->folder, "%s/lanternwild-sim-XXXXXX",
                access("/dev/shm", W_OK) == 0 ? "/dev/shm" : "/tmp");
    REQUIRE(rig, sodium_init() >= 0 && mkdtemp(host->folder), "Cannot set up %s.", host->folder);
    start(rig);
}

void host_remove_files(const Host *host) {
    static const char *const endings[] = {"", "-wal", "-shm"};
    for (int i = 0; i < COUNT_OF(endings); i++) {
        char path[PATH_SIZE];
        text_format(path, sizeof path, "%s/" DATABASE_FILE "%s", host->folder, endings[i]);
        unlink(path);
    }
    rmdir(host->folder);
}

void host_free(Rig *rig) {
    stop(&rig->host);
    host_remove_files(&rig->host);
}

void host_crash(Rig *rig) {
    Host *host = &rig->host;
    if (host->server) {
        rig->sights.crashes++;
        stop(host);
        wires_lose_server(rig);
        host->due_ms = rig->now_ms + rng_between(&rig->rng, 0, host->downtime_ms_max);
    }
}

static bool crashes_at(Rig *rig, CrashPoint point, int *sight) {
    if (rig->host.next_crash != point) {
        return false;
    }
    rig->host.next_crash = CRASH_NOWHERE;
    ++*sight;
    host_crash(rig);
    return true;
}

Runtime *host_touch(Rig *rig) {
    rig->host.due_ms = rig->now_ms;
    return rig->host.server;
}

static int64_t draw_job_due_ms(Rig *rig) {
    return rig->now_ms + rng_between(&rig->rng, 0, rig->host.job_ms_max);
}

static void run_commit(Rig *rig, StoreJob *job) {
    Host *host = &rig->host;
    if (rig->now_ms < host->full_until_ms) {
        job->outcome = STORE_FULL;
        rig->sights.full_disks++;
        return;
    }
    CommitFate fate = host->next_commit;
    host->next_commit = COMMIT_SUCCEEDS;
    if (fate != COMMIT_FAILS) {
        host->commit(rig, job);
    }
    if (fate == COMMIT_SUCCEEDS) {
        crashes_at(rig, CRASH_AFTER_DISK, &rig->sights.crashes_after_disk);
    } else {
        job->outcome = STORE_FAILED;
        problem_set(&job->problem, "The disk broke.");
    }
}

static void run_job(Rig *rig, JobOut *out) {
    Host *host = &rig->host;
    StoreJob *job = out->job;
    out->has_run = true;
    out->due_ms = draw_job_due_ms(rig);
    out->commits_seen = rig->sights.commits;
    if (job->kind == JOB_COMMIT) {
        run_commit(rig, job);
        return;
    }
    store_run(store_job_is_read(job) ? host->reader : host->store, job);
    REQUIRE(rig, job->outcome == STORE_OK, "%s", job->problem.text);
    if (host->slow_read_ms_max > 0 && rng_percent(&rig->rng, 25)) {
        out->due_ms += rng_between(&rig->rng, 0, host->slow_read_ms_max);
    }
}

// Whoever has changed since a load read them must still be in memory, or the old copy could come back.
static void check_load(Rig *rig, const JobOut *out) {
    const Load *load = out->job->findings;
    for (int i = 0; i < load->player_count; i++) {
        PlayerId id = load->players[i]->account.id;
        if (rig->ledger.changed_by_commit[id] > out->commits_seen) {
            rig->sights.overtaken_loads++;
            REQUIRE(rig, players_find_id(rig->host.server, id), "A stale load of %s came back to an empty place.",
                    load->players[i]->account.name);
        }
    }
}

static void finish_job(Rig *rig, JobOut *out) {
    StoreJob *job = out->job;
    if (job->kind == JOB_LOAD && !load_job_is_of_account(job)) {
        check_load(rig, out);
    }
    bool has_failed = job->outcome == STORE_FAILED;
    Runtime *server = host_touch(rig);
    rig->host.is_releasing = job->kind == JOB_COMMIT && job->outcome == STORE_OK;
    out->job = NULL;
    runtime_finish_store_job(server, job, rig_now(rig));
    if (has_failed) {
        Output output;
        runtime_advance(server, rig_now(rig));
        REQUIRE(rig, runtime_failure(server) && !runtime_take_output(server, &output),
                "The server went on after a failed commit.");
        rig->sights.failed_commits++;
        host_crash(rig);
    } else if (rig->host.is_releasing) {
        crashes_at(rig, CRASH_AFTER_HEARING, &rig->sights.crashes_after_hearing);
    }
}

// False if the machine crashed on the way.
static bool write_output(Rig *rig) {
    Host *host = &rig->host;
    Output output;
    for (int written = 0; runtime_take_output(host->server, &output); written++) {
        if (host->is_releasing && written > 0 && crashes_at(rig, CRASH_AMID_WRITES, &rig->sights.crashes_amid_writes)) {
            return false;
        }
        wires_send_down(rig, &output);
    }
    host->is_releasing = false;
    return true;
}

static void take_jobs(Rig *rig) {
    Host *host = &rig->host;
    for (JobOut *out = host->jobs; host->server && out < host->jobs + JOBS_OUT_MAX; out++) {
        StoreJob *job = out->job ? NULL : runtime_take_store_job(host->server);
        if (job) {
            *out = (JobOut){.job = job, .due_ms = draw_job_due_ms(rig)};
        }
        if (job && job->kind == JOB_COMMIT) {
            crashes_at(rig, CRASH_AFTER_BATCH, &rig->sights.crashes_after_batch);
        }
    }
}

static void advance_core(Rig *rig) {
    Host *host = &rig->host;
    if (host->server->commits->gathering && crashes_at(rig, CRASH_AFTER_HANDLER, &rig->sights.crashes_after_handler)) {
        return;
    }
    host->due_ms = runtime_advance(host->server, rig_now(rig));
    REQUIRE(rig, !runtime_failure(host->server), "%s", runtime_failure(host->server));
    if (!write_output(rig)) {
        return;
    }
    runtime_take_log(host->server);
    if (!host->password) {
        host->password = runtime_take_password_job(host->server);
        host->password_due_ms = draw_job_due_ms(rig);
    }
    take_jobs(rig);
}

void host_advance(Rig *rig) {
    Host *host = &rig->host;
    if (host->password && host->password_due_ms <= rig->now_ms) {
        password_job_run(host->password);
        runtime_finish_password_job(host_touch(rig), host->password, rig_now(rig));
        host->password = NULL;
    }
    for (JobOut *out = host->jobs; out < host->jobs + JOBS_OUT_MAX; out++) {
        if (out->job && out->due_ms <= rig->now_ms) {
            (out->has_run ? finish_job : run_job)(rig, out);
        }
    }
    if (host->due_ms <= rig->now_ms) {
        (host->server ? advance_core : start)(rig);
    }
}

static int64_t jobs_due_ms(const Host *host) {
    int64_t due_ms = NEVER;
    for (const JobOut *out = host->jobs; out < host->jobs + JOBS_OUT_MAX; out++) {
        due_ms = sooner(due_ms, out->job ? out->due_ms : NEVER);
    }
    return due_ms;
}

bool host_has_jobs(const Host *host) {
    return jobs_due_ms(host) != NEVER;
}

int64_t host_due_ms(const Host *host) {
    return sooner(host->due_ms, sooner(jobs_due_ms(host), host->password ? host->password_due_ms : NEVER));
}
