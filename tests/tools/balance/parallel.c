#include "tests/tools/balance/parallel.h"

#include "common/base/number.h"

#include <pthread.h>
#include <stdatomic.h>
#include <unistd.h>

enum { THREADS_MAX = 32 };

typedef struct Work {
    int count;
    Job *job;
    void *context;
    uint64_t seed;
    atomic_int next;
} Work;

static void *work_on(void *argument) {
    Work *work = argument;
    for (int index = work->next++; index < work->count; index = work->next++) {
        Rng rng = rng_from_seed(work->seed + (uint64_t)index);
        work->job(work->context, index, &rng);
    }
    return NULL;
}

void run_jobs(int count, Job *job, void *context, Rng *rng) {
    Work work = {count, job, context, rng_next(rng), 0};
    pthread_t threads[THREADS_MAX];
    int wanted = int_min(THREADS_MAX, (int)sysconf(_SC_NPROCESSORS_ONLN) - 1);
    int started = 0;
    while (started < wanted && pthread_create(&threads[started], NULL, work_on, &work) == 0) {
        started++;
    }
    work_on(&work);
    for (int i = 0; i < started; i++) {
        pthread_join(threads[i], NULL);
    }
}
