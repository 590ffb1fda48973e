#include "proto/net/workers.h"

#include "common/base/memory.h"
#include "common/base/number.h"
#include "proto/net/platform.h"

#define NS_PER_MS UINT64_C(1000000)

typedef enum SlotState { SLOT_EMPTY, SLOT_RUNNING, SLOT_ENDED } SlotState;

typedef struct Slot {
    Workers *workers;
    uv_thread_t thread;
    SlotState state;
} Slot;

typedef TAILQ_HEAD(WorkQueue, WorkItem) WorkQueue;

struct Workers {
    uv_async_t wake_loop;
    int threads_max;
    int lent; // added, and not yet finished or withdrawn

    uv_mutex_t lock; // guards the rest, and each work's `is_waiting` and `link`
    uv_cond_t has_work;
    WorkQueue waiting;
    WorkQueue done;
    int undone; // waiting or running
    int thread_count;
    bool is_closing;
    Slot slots[WORKERS_MAX];
};

static void stop_waiting(Workers *workers, WorkItem *work) {
    TAILQ_REMOVE(&workers->waiting, work, link);
    work->is_waiting = false;
}

// Called with the lock, which it lets go while the work runs.
static void run_first(Workers *workers) {
    WorkItem *work = TAILQ_FIRST(&workers->waiting);
    stop_waiting(workers, work);
    uv_mutex_unlock(&workers->lock);
    work->run(work);
    uv_mutex_lock(&workers->lock);
    workers->undone--;
    TAILQ_INSERT_TAIL(&workers->done, work, link);
    uv_mutex_unlock(&workers->lock); // or the loop, which may wake at once, would wait for it
    uv_async_send(&workers->wake_loop);
    uv_mutex_lock(&workers->lock);
}

static bool await_work(Workers *workers) {
    while (TAILQ_EMPTY(&workers->waiting) && !workers->is_closing &&
           uv_cond_timedwait(&workers->has_work, &workers->lock, WORKERS_LINGER_MS * NS_PER_MS) == 0) {
    }
    return !TAILQ_EMPTY(&workers->waiting) && !workers->is_closing;
}

static void serve(void *argument) {
    Slot *slot = argument;
    Workers *workers = slot->workers;
    platform_lower_thread_priority(SHARE_QUARTER);
    uv_mutex_lock(&workers->lock);
    while (await_work(workers)) {
        run_first(workers);
    }
    slot->state = SLOT_ENDED;
    workers->thread_count--;
    uv_mutex_unlock(&workers->lock);
    uv_async_send(&workers->wake_loop);
}

// Called with the lock, which an ended thread never takes again.
static void join_ended(Workers *workers) {
    for (Slot *slot = workers->slots; slot < workers->slots + workers->threads_max; slot++) {
        if (slot->state == SLOT_ENDED) {
            uv_thread_join(&slot->thread);
            slot->state = SLOT_EMPTY;
        }
    }
}

static void start_thread(Workers *workers) {
    join_ended(workers);
    Slot *slot = workers->slots;
    while (slot->state != SLOT_EMPTY) {
        slot++;
    }
    slot->workers = workers;
    if (uv_thread_create(&slot->thread, serve, slot) == 0) {
        slot->state = SLOT_RUNNING;
        workers->thread_count++;
    }
}

static void count_lent(Workers *workers, int change) {
    workers->lent += change;
    (workers->lent > 0 ? uv_ref : uv_unref)((uv_handle_t *)&workers->wake_loop);
}

static void finish_all(Workers *workers, WorkQueue *queue, bool is_wanted) {
    while (!TAILQ_EMPTY(queue)) {
        WorkItem *work = TAILQ_FIRST(queue);
        TAILQ_REMOVE(queue, work, link);
        count_lent(workers, -1);
        work->finish(work, is_wanted);
    }
}

static void on_woken(uv_async_t *async) {
    Workers *workers = async->data;
    WorkQueue done = TAILQ_HEAD_INITIALIZER(done);
    uv_mutex_lock(&workers->lock);
    TAILQ_CONCAT(&done, &workers->done, link);
    join_ended(workers);
    uv_mutex_unlock(&workers->lock);
    finish_all(workers, &done, true);
}

Workers *workers_create(uv_loop_t *loop, int threads_max) {
    Workers *workers = NEW(Workers);
    workers->threads_max = int_clamp(threads_max, 1, WORKERS_MAX);
    TAILQ_INIT(&workers->waiting);
    TAILQ_INIT(&workers->done);
    if (uv_mutex_init(&workers->lock) != 0 || uv_cond_init(&workers->has_work) != 0 ||
        uv_async_init(loop, &workers->wake_loop, on_woken) != 0) {
        abort();
    }
    workers->wake_loop.data = workers;
    count_lent(workers, 0);
    return workers;
}

void workers_add(Workers *workers, WorkItem *work) {
    count_lent(workers, 1);
    uv_mutex_lock(&workers->lock);
    work->is_waiting = true;
    TAILQ_INSERT_TAIL(&workers->waiting, work, link);
    workers->undone++;
    if (workers->thread_count < int_min(workers->undone, workers->threads_max)) {
        start_thread(workers);
    }
    if (workers->thread_count == 0) {
        run_first(workers); // the system has no thread to give, and a slow loop is better than none
    }
    uv_mutex_unlock(&workers->lock);
    uv_cond_signal(&workers->has_work);
}

bool workers_withdraw(Workers *workers, WorkItem *work) {
    uv_mutex_lock(&workers->lock);
    bool was_waiting = work->is_waiting;
    if (was_waiting) {
        stop_waiting(workers, work);
        workers->undone--;
        count_lent(workers, -1);
    }
    uv_mutex_unlock(&workers->lock);
    return was_waiting;
}

static void on_closed(uv_handle_t *handle) {
    Workers *workers = handle->data;
    uv_cond_destroy(&workers->has_work);
    uv_mutex_destroy(&workers->lock);
    free(workers);
}

void workers_close(Workers *workers) {
    uv_mutex_lock(&workers->lock);
    workers->is_closing = true;
    uv_cond_broadcast(&workers->has_work);
    for (Slot *slot = workers->slots; slot < workers->slots + workers->threads_max; slot++) {
        if (slot->state != SLOT_EMPTY) {
            uv_mutex_unlock(&workers->lock);
            uv_thread_join(&slot->thread);
            uv_mutex_lock(&workers->lock);
        }
    }
    uv_mutex_unlock(&workers->lock);
    finish_all(workers, &workers->done, false);
    finish_all(workers, &workers->waiting, false);
    uv_close((uv_handle_t *)&workers->wake_loop, on_closed);
}
