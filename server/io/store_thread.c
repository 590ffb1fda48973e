#include "server/io/store_thread.h"

#include <stdlib.h>
#include <utlist.h>

static StoreJob *pop(StoreJob **queue) {
    StoreJob *job = *queue;
    if (job) {
        DL_DELETE(*queue, job);
    }
    return job;
}

#define NS_PER_MS UINT64_C(1000000)

enum {
    QUIET_MS = 2000,          // without a commit, before the store is tidied
    FILE_CHECK_GAP_MS = 15000 // between an idle server's checks that its files are still there
};

static void run_job(StoreThread *thread, StoreJob *job) {
    uv_mutex_unlock(&thread->lock);
    store_run(thread->store, job);
    uv_mutex_lock(&thread->lock);
    DL_APPEND(thread->finished, job);
    uv_async_send(thread->wake_loop);
}

// Returns whether the store is tidy. The loop is woken only if the files have gone.
static bool tidy(StoreThread *thread, bool is_tidy) {
    uv_mutex_unlock(&thread->lock);
    StoreJob *check = store_job_create(JOB_CHECK);
    store_run(thread->store, check);
    is_tidy = is_tidy || (check->outcome == STORE_OK && store_tidy(thread->store));
    uv_mutex_lock(&thread->lock);
    if (check->outcome == STORE_OK) {
        store_job_free(check);
    } else {
        DL_APPEND(thread->finished, check);
        uv_async_send(thread->wake_loop);
    }
    return is_tidy;
}

static void work(void *argument) {
    StoreThread *thread = argument;
    bool is_tidy = false;
    uint64_t tidy_ns = uv_hrtime() + QUIET_MS * NS_PER_MS;
    uv_mutex_lock(&thread->lock);
    while (!thread->must_stop) {
        StoreJob *job = pop(&thread->waiting);
        uint64_t now_ns = uv_hrtime();
        if (job) {
            bool is_commit = job->kind == JOB_COMMIT;
            run_job(thread, job);
            is_tidy &= !is_commit;
            tidy_ns = is_commit ? uv_hrtime() + QUIET_MS * NS_PER_MS : tidy_ns;
        } else if (thread->role != STORE_COMMITS) {
            uv_cond_wait(&thread->has_work, &thread->lock);
        } else if (now_ns < tidy_ns) {
            uv_cond_timedwait(&thread->has_work, &thread->lock, tidy_ns - now_ns);
        } else {
            is_tidy = tidy(thread, is_tidy);
            tidy_ns = uv_hrtime() + (uint64_t)(is_tidy ? FILE_CHECK_GAP_MS : QUIET_MS) * NS_PER_MS;
        }
    }
    uv_mutex_unlock(&thread->lock);
}

// The readers are opened now, because a full server may have no file descriptor to spare later.
bool store_threads_start(StoreThreads *threads, Store *store, uv_async_t *wake_loop, Problem *problem) {
    Store *stores[STORE_ROLE_COUNT] = {[STORE_COMMITS] = store, [STORE_LOADS] = store_open_reader(store, problem)};
    stores[STORE_INQUIRIES] = stores[STORE_LOADS] ? store_open_reader(store, problem) : NULL;
    if (!stores[STORE_INQUIRIES]) {
        store_close(stores[STORE_LOADS]);
        return false;
    }
    for (StoreRole role = 0; role < STORE_ROLE_COUNT; role++) {
        StoreThread *thread = &threads->by_role[role];
        *thread = (StoreThread){.role = role, .store = stores[role], .wake_loop = wake_loop};
        if (uv_mutex_init(&thread->lock) != 0 || uv_cond_init(&thread->has_work) != 0 ||
            uv_thread_create(&thread->thread, work, thread) != 0) {
            abort();
        }
    }
    return true;
}

static StoreRole role_for(const StoreJob *job) {
    if (!store_job_is_read(job)) {
        return STORE_COMMITS;
    }
    return job->kind == JOB_LOAD ? STORE_LOADS : STORE_INQUIRIES;
}

// Behind all that are of its round or an earlier one. Commits are all of round 0, so they keep their order.
static void enqueue(StoreJob **queue, StoreJob *job) {
    StoreJob *before = *queue ? (*queue)->prev : NULL;
    while (before && before->round > job->round) {
        before = before == *queue ? NULL : before->prev;
    }
    DL_APPEND_ELEM(*queue, before, job);
}

void store_threads_submit(StoreThreads *threads, StoreJob *job) {
    StoreThread *thread = &threads->by_role[role_for(job)];
    uv_mutex_lock(&thread->lock);
    enqueue(&thread->waiting, job);
    uv_mutex_unlock(&thread->lock);
    uv_cond_signal(&thread->has_work);
}

StoreJob *store_threads_take(StoreThreads *threads) {
    StoreJob *job = NULL;
    for (StoreThread *thread = threads->by_role; !job && thread < threads->by_role + STORE_ROLE_COUNT; thread++) {
        uv_mutex_lock(&thread->lock);
        job = pop(&thread->finished);
        uv_mutex_unlock(&thread->lock);
    }
    return job;
}

static void stop(StoreThread *thread) {
    uv_mutex_lock(&thread->lock);
    thread->must_stop = true;
    uv_mutex_unlock(&thread->lock);
    uv_cond_signal(&thread->has_work);
    uv_thread_join(&thread->thread);
    store_jobs_free(thread->waiting);
    store_jobs_free(thread->finished);
    uv_cond_destroy(&thread->has_work);
    uv_mutex_destroy(&thread->lock);
}

void store_threads_stop(StoreThreads *threads) {
    for (StoreRole role = 0; role < STORE_ROLE_COUNT; role++) {
        stop(&threads->by_role[role]);
        if (role != STORE_COMMITS) {
            store_close(threads->by_role[role].store);
        }
    }
}
