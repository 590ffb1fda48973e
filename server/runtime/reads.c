#include "server/runtime/reads.h"

#include "common/base/memory.h"
#include "server/runtime/commits.h"
#include "server/runtime/connections.h"
#include "server/runtime/jobs.h"

#include <stdlib.h>
#include <string.h>
#include <utlist.h>

static int64_t *round_for(ReadRounds *rounds, const StoreJob *job) {
    return job->kind == JOB_LOAD ? &rounds->of_loads : &rounds->of_inquiries;
}

static void give_round(Runtime *runtime, StoreJob *job) {
    const Connection *connection = connections_find(runtime, job->waiter);
    job->round = *round_for(&runtime->reads->rounds, job);
    if (connection) {
        int64_t *latest = round_for(&connection->address->rounds, job);
        *latest = job->round = 1 + (*latest > job->round ? *latest : job->round);
    }
}

void reads_note_out(Runtime *runtime, StoreJob *job) {
    Reads *reads = runtime->reads;
    if (!store_job_is_read(job)) {
        return;
    }
    give_round(runtime, job);
    job->sees_batch = runtime->commits->committed;
    if (reads->out_count == 0 || reads->out[reads->out_count - 1].sees != job->sees_batch) {
        reads->out = memory_grow(reads->out, reads->out_count, &reads->out_capacity, sizeof *reads->out);
        reads->out[reads->out_count++] = (ReadsOut){.sees = job->sees_batch};
    }
    reads->out[reads->out_count - 1].count++;
}

void reads_note_back(Runtime *runtime, const StoreJob *job) {
    Reads *reads = runtime->reads;
    int64_t *round = round_for(&reads->rounds, job);
    *round = job->round > *round ? job->round : *round;
    for (int i = 0; store_job_is_read(job) && i < reads->out_count; i++) {
        if (reads->out[i].sees == job->sees_batch && --reads->out[i].count == 0) {
            memmove(&reads->out[i], &reads->out[i + 1], (size_t)(--reads->out_count - i) * sizeof *reads->out);
            return;
        }
    }
}

BatchNumber reads_seen_by_all(const Runtime *runtime) {
    return runtime->reads->out_count > 0 ? runtime->reads->out[0].sees : runtime->commits->committed;
}

void reads_add_after(Runtime *runtime, StoreJob *job, BatchNumber batch) {
    job->needs_batch = batch;
    DL_APPEND(runtime->reads->delayed, job);
}

void reads_retry(Runtime *runtime, StoreJob *job) {
    Reads *reads = runtime->reads;
    reads->retry_ms = reads->unanswered ? reads->retry_ms : runtime->now.monotonic_ms + COMMIT_RETRY_MS;
    DL_APPEND(reads->unanswered, job);
}

static int64_t retry_if_due(Runtime *runtime) {
    Reads *reads = runtime->reads;
    while (reads->unanswered && reads->retry_ms <= runtime->now.monotonic_ms) {
        StoreJob *job = reads->unanswered;
        DL_DELETE(reads->unanswered, job);
        if (job->waiter == 0 || job->finish || connections_find(runtime, job->waiter)) {
            jobs_add(runtime, job);
        } else {
            store_job_free(job);
        }
    }
    return reads->unanswered ? reads->retry_ms : NEVER;
}

int64_t reads_advance(Runtime *runtime) {
    for (StoreJob *job = runtime->reads->delayed, *next = NULL; job; job = next) {
        next = job->next;
        if (job->needs_batch <= reads_seen_by_all(runtime)) {
            DL_DELETE(runtime->reads->delayed, job);
            jobs_add(runtime, job);
        }
    }
    return retry_if_due(runtime);
}

void reads_free(Reads *reads) {
    store_jobs_free(reads->delayed);
    store_jobs_free(reads->unanswered);
    free(reads->out);
    free(reads);
}
