#include "server/io/hashing.h"

#include "common/base/memory.h"
#include "common/base/number.h"
#include "proto/net/platform.h"

typedef struct HashWork {
    WorkItem work;
    Hashing *hashing;
    PasswordJob *job;
    int memory_kib;
} HashWork;

HashingLimits hashing_limits_here(void) {
    uint64_t bytes = uv_get_total_memory();
    uint64_t allowed = uv_get_constrained_memory(); // 0 if there is no such limit
    uint64_t share_kib = (allowed > 0 && allowed < bytes ? allowed : bytes) / 1024 / HASHING_MEMORY_SHARE;
    return (HashingLimits){int_min(platform_usable_cores(), HASHING_AT_ONCE_MAX),
                           share_kib < HASHING_MEMORY_KIB_MAX ? (int)share_kib : HASHING_MEMORY_KIB_MAX};
}

void hashing_open(Hashing *hashing, uv_loop_t *loop, HashingLimits limits, HashFinished *finished) {
    *hashing = (Hashing){
        .loop = loop, .finished = finished, .workers = workers_create(loop, limits.at_once), .limits = limits};
}

static void run(WorkItem *work) {
    password_job_run(((HashWork *)work)->job);
}

static void finish(WorkItem *work, bool is_wanted) {
    HashWork done = *(HashWork *)work;
    free(work);
    done.hashing->used.at_once--;
    done.hashing->used.memory_kib -= done.memory_kib;
    if (is_wanted) {
        done.hashing->finished(done.hashing->loop, done.job);
    } else {
        password_job_free(done.job);
    }
}

static void begin_next(Hashing *hashing) {
    int memory_kib = password_job_memory_kib(hashing->next);
    if (hashing->used.at_once > 0 && memory_kib > hashing->limits.memory_kib - hashing->used.memory_kib) {
        return;
    }
    HashWork *work = NEW(HashWork);
    *work = (HashWork){{.run = run, .finish = finish}, hashing, hashing->next, memory_kib};
    hashing->next = NULL;
    hashing->used.at_once++;
    hashing->used.memory_kib += memory_kib;
    workers_add(hashing->workers, &work->work);
}

bool hashing_make_room(Hashing *hashing) {
    if (hashing->next) {
        begin_next(hashing);
    }
    return !hashing->next && hashing->used.at_once < hashing->limits.at_once;
}

void hashing_add(Hashing *hashing, PasswordJob *job) {
    hashing->next = job;
    begin_next(hashing);
}

void hashing_close(Hashing *hashing) {
    workers_close(hashing->workers);
    password_job_free(hashing->next);
}
