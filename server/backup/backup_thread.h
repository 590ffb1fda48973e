// Checks the live database and makes a scheduled backup, on a thread of its own and one task at a time. A zeroed
// BackupThread is idle.
#pragma once

#include "server/backup/backups.h"

#include <pthread.h>
#include <uv.h>

typedef struct BackupOutcome {
    bool is_damaged;
    bool has_tried_backup;
    bool succeeded;
    Path made;
    Problem problem;
} BackupOutcome;

typedef struct BackupTask BackupTask;

typedef struct BackupThread {
    BackupTask *task; // NULL while it is idle
    pthread_t thread;
} BackupThread;

// Copies the source. With a `keep` of 0 it only checks. `wake_loop` is sent when the task has finished.
void backup_thread_start(BackupThread *thread, BackupSource source, int64_t now_s, int keep, uv_async_t *wake_loop);

// False unless a task has finished.
bool backup_thread_take(BackupThread *thread, BackupOutcome *outcome);

// Cuts a check short, and waits at most that long for a backup, so that a large game cannot hold up a stop. The next
// start clears up after a task that is left behind.
void backup_thread_stop(BackupThread *thread, int wait_ms);
