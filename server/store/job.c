#include "server/store/job.h"

#include "common/base/memory.h"

#include <stdlib.h>
#include <string.h>

StoreJob *store_job_create(StoreJobKind kind) {
    StoreJob *job = NEW(StoreJob);
    job->kind = kind;
    return job;
}

void store_job_free(StoreJob *job) {
    if (job) {
        arena_free(&job->arena);
        free(job);
    }
}

void store_jobs_free(StoreJob *queue) {
    for (StoreJob *job = queue, *next = NULL; job; job = next) {
        next = job->next;
        store_job_free(job);
    }
}

bool store_job_is_read(const StoreJob *job) {
    return job->kind == JOB_LOAD || job->kind == JOB_INQUIRE;
}

void store_job_note_damage(StoreJob *job, PlayerId owner, const Problem *problem) {
    Damage *damage = ARENA_ARRAY(&job->arena, Damage, 1);
    *damage = (Damage){job->damage, owner, *problem};
    job->damage = damage;
}

bool store_job_has_damage(const StoreJob *job, PlayerId owner) {
    const Damage *damage = job->damage;
    while (damage && damage->owner != owner) {
        damage = damage->next;
    }
    return damage != NULL;
}

static void push(StoreJob *job, Change **list, Change change) {
    change.next = *list;
    *list = ARENA_ARRAY(&job->arena, Change, 1);
    **list = change;
}

void batch_put(StoreJob *job, Record record) {
    void *copy = arena_copy(&job->arena, record.value, 1, record.type->fields()->size);
    if (record.type->keep) {
        record.type->keep(&job->arena, copy);
    }
    push(job, &job->batch.puts, (Change){.record = {record.type, copy}});
}

void batch_remove(StoreJob *job, const RecordType *type, int64_t id) {
    push(job, &job->batch.removals, (Change){.record.type = type, .removed_id = id});
}

static const char *keep_text(StoreJob *job, const char *text) {
    return text ? arena_text(&job->arena, text, strlen(text)) : NULL;
}

Bindings bindings_keep(StoreJob *job, Bindings bindings) {
    bindings.text = keep_text(job, bindings.text);
    bindings.other_text = keep_text(job, bindings.other_text);
    return bindings;
}

static Deletion *add_by_query(StoreJob *job, const RecordQuery *query, const char *set, Bindings bindings) {
    Deletion **end = &job->batch.deletions;
    while (*end) {
        end = &(*end)->next;
    }
    *end = ARENA_ARRAY(&job->arena, Deletion, 1);
    **end = (Deletion){.query = query, .set = set, .bindings = bindings_keep(job, bindings)};
    return *end;
}

void batch_delete(StoreJob *job, const RecordQuery *query, Bindings bindings) {
    add_by_query(job, query, NULL, bindings);
}

void batch_sweep(StoreJob *job, const RecordQuery *query, Bindings bindings) {
    add_by_query(job, query, NULL, bindings)->is_sweep = true;
}

bool batch_has_more_to_sweep(const StoreJob *job) {
    const Deletion *deletion = job->batch.deletions;
    while (deletion && !(deletion->is_sweep && deletion->row_count >= SWEEP_ROWS)) {
        deletion = deletion->next;
    }
    return deletion != NULL;
}

void batch_amend(StoreJob *job, const Amendment *amendment, Bindings bindings) {
    add_by_query(job, &amendment->rows, amendment->set, bindings);
}

void batch_retract(StoreJob *job, const RecordType *type, int64_t id) {
    for (Change **link = &job->batch.puts; *link;) {
        if ((*link)->record.type == type && record_id((*link)->record) == id) {
            *link = (*link)->next;
        } else {
            link = &(*link)->next;
        }
    }
}
