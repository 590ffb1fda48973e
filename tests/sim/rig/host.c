#include "server/runtime/commits.h"
#include "server/runtime/drive.h"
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
    host->server = runtime_create(&setup, host->store, rig_now(rig), &problem);
    REQUIRE(rig, host->server, "%s", problem.text);
    host->due_ms = rig->now_ms;
    ledger_check_recovery(rig);
    check_memories(rig);
}

static void stop(Host *host) {
    runtime_free(host->server);
    store_close(host->store);
    store_job_free(host->job);
    password_job_free(host->password);
    host->server = NULL;
    host->store = NULL;
    host->job = NULL;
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

static void run_job(Rig *rig) {
    Host *host = &rig->host;
    host->job_has_run = true;
    host->job_due_ms = draw_job_due_ms(rig);
    if (host->job->kind == JOB_COMMIT) {
        run_commit(rig, host->job);
    } else {
        store_run(host->store, host->job);
        REQUIRE(rig, host->job->outcome == STORE_OK, "%s", host->job->problem.text);
    }
}

static void finish_job(Rig *rig) {
    StoreJob *job = rig->host.job;
    bool has_failed = job->outcome == STORE_FAILED;
    Runtime *server = host_touch(rig);
    rig->host.is_releasing = job->kind == JOB_COMMIT && job->outcome == STORE_OK;
    rig->host.job = NULL;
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
    if (!host->job) {
        host->job = runtime_take_store_job(host->server);
        host->job_has_run = false;
        host->job_due_ms = draw_job_due_ms(rig);
        if (host->job && host->job->kind == JOB_COMMIT) {
            crashes_at(rig, CRASH_AFTER_BATCH, &rig->sights.crashes_after_batch);
        }
    }
}

void host_advance(Rig *rig) {
    Host *host = &rig->host;
    if (host->password && host->password_due_ms <= rig->now_ms) {
        password_job_run(host->password);
        runtime_finish_password_job(host_touch(rig), host->password, rig_now(rig));
        host->password = NULL;
    }
    if (host->job && host->job_due_ms <= rig->now_ms) {
        (host->job_has_run ? finish_job : run_job)(rig);
    }
    if (host->due_ms <= rig->now_ms) {
        (host->server ? advance_core : start)(rig);
    }
}

int64_t host_due_ms(const Host *host) {
    return sooner(host->due_ms,
                  sooner(host->job ? host->job_due_ms : NEVER, host->password ? host->password_due_ms : NEVER));
}
