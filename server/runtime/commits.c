#include "server/runtime/commits.h"

#include "common/base/number.h"
#include "server/runtime/feature.h"
#include "server/runtime/jobs.h"
#include "server/runtime/servers.h"
#include "server/runtime/trusted_time.h"

#include <stdlib.h>
#include <utlist.h>

struct Mark {
    CopyRecord *copy; // NULL once cancelled
    const void *holder;
    int64_t id;
    Unsaved *unsaved;
    Mark *next_of_holder;
    Mark *next;
};

BatchNumber commits_newest(const Commits *commits) {
    return commits->committed + commits->is_in_flight + (commits->gathering != NULL);
}

StoreJob *commits_batch(Runtime *runtime) {
    Commits *commits = runtime->commits;
    if (!commits->gathering) {
        commits->gathering = store_job_create(JOB_COMMIT);
    }
    return commits->gathering;
}

void commits_mark(Runtime *runtime, Unsaved *unsaved, CopyRecord *copy, const void *holder, int64_t id) {
    Commits *commits = runtime->commits;
    StoreJob *batch = commits_batch(runtime);
    unsaved->last_batch = commits_newest(commits);
    for (const Mark *mark = unsaved->marks; mark; mark = mark->next_of_holder) {
        if (mark->copy == copy && mark->id == id) {
            return;
        }
    }
    Mark *mark = ARENA_ARRAY(&batch->arena, Mark, 1);
    *mark = (Mark){copy, holder, id, unsaved, unsaved->marks, commits->marks};
    unsaved->marks = commits->marks = mark;
}

void commits_cancel(Unsaved *unsaved) {
    for (; unsaved->marks; unsaved->marks = unsaved->marks->next_of_holder) {
        unsaved->marks->copy = NULL;
    }
}

void commits_touch(Runtime *runtime, Player *player) {
    commits_batch(runtime);
    player->unsaved.last_batch = commits_newest(runtime->commits);
    if (!player->changed_prev) {
        DL_APPEND2(runtime->commits->changed_players, player, changed_prev, changed_next);
    }
}

void commits_mark_player(Runtime *runtime, Player *player, CopyRecord *copy, int64_t id) {
    if (!player->is_deleted) {
        commits_touch(runtime, player);
        commits_mark(runtime, &player->unsaved, copy, player, id);
    }
}

void commits_replace(Runtime *runtime, Record record) {
    batch_retract(commits_batch(runtime), record.type, record_id(record));
    batch_put(commits_batch(runtime), record);
}

void commits_remove(Runtime *runtime, const RecordType *type, int64_t id) {
    batch_retract(commits_batch(runtime), type, id);
    batch_remove(commits_batch(runtime), type, id);
}

static void release_inquiries(Runtime *runtime) {
    Commits *commits = runtime->commits;
    while (commits->inquiries && commits->inquiries->needs_batch <= commits->committed + runtime->is_disk_full) {
        StoreJob *job = commits->inquiries;
        DL_DELETE(commits->inquiries, job);
        jobs_add(runtime, job);
    }
}

void commits_inquire(Runtime *runtime, StoreJob *job) {
    job->needs_batch = commits_newest(runtime->commits);
    DL_APPEND(runtime->commits->inquiries, job);
    release_inquiries(runtime);
}

static void fill_batch(Runtime *runtime, StoreJob *batch) {
    Commits *commits = runtime->commits;
    for (Player *player = commits->changed_players; player; player = player->changed_next) {
        if (!player->is_deleted) {
            RUN_HOOK(runtime->features, before_save, runtime, player, batch);
        }
        player->changed_prev = NULL;
    }
    for (const Mark *mark = commits->marks; mark; mark = mark->next) {
        if (mark->copy) {
            mark->copy(batch, mark->holder, mark->id);
            mark->unsaved->marks = NULL;
        }
    }
    commits->changed_players = NULL;
    commits->marks = NULL;
    if (commits->sweep_due_ms <= runtime->now.monotonic_ms && !runtime->keeps_expired && servers_is_steward(runtime)) {
        commits->sweep_due_ms = runtime->now.monotonic_ms + SWEEP_GAP_MS;
        commits->has_backlog = false;
        RUN_HOOK(runtime->features, sweep, runtime, batch);
        trusted_time_save(runtime, batch);
    }
}

static void start_commit(Runtime *runtime, int players_online) {
    Commits *commits = runtime->commits;
    fill_batch(runtime, commits->gathering);
    jobs_add(runtime, commits->gathering);
    commits->gathering = NULL;
    commits->is_in_flight = true;
    commits->started_ms = runtime->now.monotonic_ms;
    // A commit costs the same for one change as for many, so a crowd shares them. A few players never wait.
    commits->next_start_ms = runtime->now.monotonic_ms + int_min(players_online / 10, COMMIT_GAP_MS_MAX);
}

static int64_t sweep_when_idle(Runtime *runtime) {
    Commits *commits = runtime->commits;
    if (!servers_is_steward(runtime)) {
        return NEVER;
    }
    int64_t last_ms = commits->sweep_due_ms > runtime->started_ms ? commits->sweep_due_ms : runtime->started_ms;
    int64_t due_ms = commits->has_backlog && !runtime->is_stopping ? commits->sweep_due_ms : last_ms + IDLE_SWEEP_MS;
    if (due_ms > runtime->now.monotonic_ms) {
        return due_ms;
    }
    commits_batch(runtime);
    return runtime->now.monotonic_ms + IDLE_SWEEP_MS;
}

int64_t commits_chargeable_ms(const Runtime *runtime) {
    const Commits *commits = runtime->commits;
    bool is_awaited = commits->may_go_away && commits->is_in_flight;
    return earlier(runtime->now.monotonic_ms, is_awaited ? commits->started_ms + COMMIT_LATE_MS : NEVER);
}

bool commits_is_due(const Runtime *runtime) {
    const Commits *commits = runtime->commits;
    return commits->gathering && !commits->is_in_flight && commits->next_start_ms <= runtime->now.monotonic_ms;
}

int64_t commits_advance(Runtime *runtime, int players_online) {
    Commits *commits = runtime->commits;
    int64_t now_ms = runtime->now.monotonic_ms;
    int64_t deadline_ms = sweep_when_idle(runtime);
    if (commits->refused && commits->next_start_ms <= now_ms) {
        jobs_add(runtime, commits->refused);
        commits->refused = NULL;
    } else if (commits_is_due(runtime)) {
        start_commit(runtime, players_online);
    }
    bool is_waiting = commits->refused || (commits->gathering && !commits->is_in_flight);
    return earlier(deadline_ms, is_waiting ? commits->next_start_ms : NEVER);
}

void commits_finish(Runtime *runtime, StoreJob *job) {
    Commits *commits = runtime->commits;
    if (job->outcome != STORE_OK) {
        commits->refused = job;
        commits->next_start_ms = runtime->now.monotonic_ms + COMMIT_RETRY_MS;
    } else {
        if (batch_has_more_to_sweep(job)) {
            commits->has_backlog = true;
            commits->sweep_due_ms = runtime->now.monotonic_ms + (job->is_congested ? SWEEP_GAP_MS : BACKLOG_GAP_MS);
        }
        commits->committed++;
        commits->is_in_flight = false;
        store_job_free(job);
    }
    release_inquiries(runtime);
}

void commits_free(Commits *commits) {
    store_jobs_free(commits->inquiries);
    store_job_free(commits->gathering);
    store_job_free(commits->refused);
    free(commits);
}
