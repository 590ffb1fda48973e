#include "server/backup/backup_thread.h"

#include "common/base/memory.h"
#include "common/base/text.h"
#include "proto/net/platform.h"
#include "server/backup/schedule.h"
#include "server/settings/store_url.h"
#include "server/store/sqlite/sqlite_store.h"
#include "server/store/sqlite/store_files.h"

#include <time.h>

struct BackupTask {
    Path data;
    Buffer settings;
    char store_url[STORE_URL_SIZE];
    int64_t now_s;
    int keep;
    atomic_bool must_stop;
    BackupOutcome outcome;
    pthread_mutex_t lock;  // guards all below
    uv_async_t *wake_loop; // NULL once the loop has left the task behind, which makes it the thread's to free
    bool is_finished;
};

static void free_task(BackupTask *task) {
    pthread_mutex_destroy(&task->lock);
    buffer_free(&task->settings);
    free(task);
}

static void *work(void *argument) {
    BackupTask *task = argument;
    BackupOutcome *outcome = &task->outcome;
    platform_lower_thread_priority(SHARE_TENTH);
    outcome->is_damaged = store_is_damaged(path_join(task->data.text, DATABASE_FILE).text, false, &task->must_stop);
    outcome->has_tried_backup = task->keep > 0 && !task->must_stop;
    // A copy can be whole although the database is not, and is then the best that the host has. It may lack what was
    // damaged, so it displaces nothing.
    outcome->succeeded =
        outcome->has_tried_backup &&
        schedule_back_up((BackupSource){task->data.text, buffer_bytes(&task->settings), task->store_url}, task->now_s,
                         outcome->is_damaged ? INT_MAX : task->keep, &outcome->made, &outcome->problem);
    pthread_mutex_lock(&task->lock);
    task->is_finished = true;
    bool is_left_behind = !task->wake_loop;
    if (!is_left_behind) {
        uv_async_send(task->wake_loop);
    }
    pthread_mutex_unlock(&task->lock);
    if (is_left_behind) {
        free_task(task);
    }
    return NULL;
}

void backup_thread_start(BackupThread *thread, BackupSource source, int64_t now_s, int keep, uv_async_t *wake_loop) {
    assert(!thread->task);
    BackupTask *task = NEW(BackupTask);
    *task = (BackupTask){.now_s = now_s, .keep = keep, .lock = PTHREAD_MUTEX_INITIALIZER, .wake_loop = wake_loop};
    text_copy(task->data.text, sizeof task->data.text, source.data);
    text_copy(task->store_url, sizeof task->store_url, source.store_url ? source.store_url : "");
    buffer_append(&task->settings, source.settings);
    if (pthread_create(&thread->thread, NULL, work, task) == 0) {
        thread->task = task;
    } else {
        free_task(task); // the backup stays due
    }
}

bool backup_thread_take(BackupThread *thread, BackupOutcome *outcome) {
    BackupTask *task = thread->task;
    if (!task) {
        return false;
    }
    pthread_mutex_lock(&task->lock);
    bool is_finished = task->is_finished;
    pthread_mutex_unlock(&task->lock);
    if (is_finished) {
        pthread_join(thread->thread, NULL);
        *outcome = task->outcome;
        free_task(task);
        thread->task = NULL;
    }
    return is_finished;
}

void backup_thread_stop(BackupThread *thread, int wait_ms) {
    BackupTask *task = thread->task;
    if (!task) {
        return;
    }
    thread->task = NULL;
    task->must_stop = true;
    if (platform_join_thread(thread->thread, wait_ms)) {
        free_task(task);
        return;
    }
    pthread_detach(thread->thread);
    pthread_mutex_lock(&task->lock);
    task->wake_loop = NULL;
    bool is_finished = task->is_finished;
    pthread_mutex_unlock(&task->lock);
    if (is_finished) {
        free_task(task);
    }
}
