#include "server/runtime/shared.h"

#include "common/base/memory.h"
#include "server/runtime/bus.h"
#include "server/runtime/commits.h"
#include "server/runtime/feature.h"
#include "server/runtime/servers.h"
#include "server/store/fields.h"

enum { COPIES_MAX = 16 };

// Refreshes are numbered as they are asked for. One read at a time serves all that were asked for before it began.
typedef struct SharedCopy {
    const Shared *shared;
    int64_t wanted;
    int64_t reading; // 0 while no read is out
    int64_t adopted;
    bool has_changed;   // since that read began, so the read must not replace it
    BatchNumber hinted; // the last batch whose changes the others have been told of
} SharedCopy;

typedef struct SharedCopies {
    SharedCopy all[COPIES_MAX];
    int count;
    int64_t refreshes;
} SharedCopies;

const void *shared_read_rows(StoreReader *reader, const RecordQuery *query, int64_t number) {
    Rows rows = reader_all(reader, query, (Bindings){.number = number});
    return arena_copy(&reader->job->arena, &rows, 1, sizeof rows);
}

static bool is_kept(const Runtime *runtime, const Shared *shared) {
    return !shared->is_stewards || runtime->servers->stewardship != STEWARD_ELSEWHERE;
}

void shared_start(Runtime *runtime, StoreReader *reader) {
    SharedCopies *copies = runtime->shared = NEW(SharedCopies);
    for (int i = 0; i < runtime->features->count; i++) {
        for (const Shared *const *shared = runtime->features->rows[i]->shared; shared && *shared; shared++) {
            assert(copies->count < COPIES_MAX);
            copies->all[copies->count++].shared = *shared;
        }
    }
    reader->job->question = runtime->content;
    for (int i = 0; i < copies->count; i++) {
        const Shared *shared = copies->all[i].shared;
        if (is_kept(runtime, shared)) {
            shared->adopt(runtime, shared->read(reader));
        }
    }
}

static void finish_reading(Runtime *runtime, StoreJob *job);

static void begin_reading(Runtime *runtime, SharedCopy *copy) {
    if (copy->reading != 0 || copy->adopted == copy->wanted) {
        return;
    }
    StoreJob *job = store_job_create(JOB_INQUIRE);
    job->read = copy->shared->read;
    job->question = runtime->content;
    job->bindings.number = copy - runtime->shared->all;
    job->finish = finish_reading;
    copy->reading = copy->wanted;
    copy->has_changed = false;
    commits_inquire(runtime, job);
}

// What only the steward keeps is read once, as it takes office, since memory has more than the store from then on.
static void finish_reading(Runtime *runtime, StoreJob *job) {
    SharedCopy *copy = &runtime->shared->all[job->bindings.number];
    if (!copy->has_changed) {
        copy->adopted = copy->reading;
        if (!copy->shared->is_stewards || runtime->servers->stewardship == STEWARD_READING) {
            copy->shared->adopt(runtime, job->findings);
            RUN_HOOK(runtime->features, shared_refreshed, runtime, copy->shared);
        }
    }
    copy->reading = 0;
    begin_reading(runtime, copy);
}

int64_t shared_refresh(Runtime *runtime, const Shared *shared) {
    SharedCopies *copies = runtime->shared;
    copies->refreshes++;
    for (SharedCopy *copy = copies->all; copy < copies->all + copies->count; copy++) {
        if ((!shared || copy->shared == shared) &&
            (!copy->shared->is_stewards || runtime->servers->stewardship == STEWARD_READING)) {
            copy->wanted = copies->refreshes;
            begin_reading(runtime, copy);
        }
    }
    return copies->refreshes;
}

bool shared_is_fresh(const Runtime *runtime, const Shared *shared, int64_t refresh) {
    bool is_fresh = true;
    for (int i = 0; i < runtime->shared->count; i++) {
        const SharedCopy *copy = &runtime->shared->all[i];
        is_fresh &= (shared && copy->shared != shared) || copy->adopted >= refresh;
    }
    return is_fresh;
}

typedef struct SharedHint {
    const char *name;
} SharedHint;

STORED(SharedHint)
    KEPT(name, name, HOLDS_TEXT(KEY_SIZE))
END_STORED

static void receive_hint(Runtime *runtime, const void *value, ServerId from) {
    const SharedHint *hint = value;
    for (int i = 0; i < runtime->shared->count; i++) {
        if (text_equal(runtime->shared->all[i].shared->name, hint->name)) {
            shared_refresh(runtime, runtime->shared->all[i].shared);
        }
    }
}

const Topic SharedHint_topic = {"shared", SharedHint_type, receive_hint};

void shared_note_change(Runtime *runtime, const Shared *shared) {
    SharedCopy *copy = runtime->shared->all;
    while (copy->shared != shared) {
        copy++;
    }
    copy->has_changed = true;
    commits_batch(runtime);
    if (copy->hinted != commits_newest(runtime->commits)) {
        copy->hinted = commits_newest(runtime->commits);
        bus_send(runtime, EVERY_SERVER, NOTE_OF(SharedHint, &(SharedHint){shared->name}));
    }
}

void shared_free(Runtime *runtime) {
    free(runtime->shared);
}
