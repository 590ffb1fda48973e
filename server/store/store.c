#include "server/store/store.h"

#include <inttypes.h>

// A value out of range is written all the same: leaving a record out would tear the batch, and could lose a creature.
static void check_ranges(StoreJob *job) {
    for (const Change *change = job->batch.puts; change; change = change->next) {
        Record record = change->record;
        const Field *field = message_find_invalid_field((Message){record.type->fields(), record.value});
        if (field) {
            Problem problem;
            problem_set(&problem, "in row %" PRId64 " of %s, '%s' was written out of its range.", record_id(record),
                        record.type->table, field->name);
            store_job_note_damage(job, record_owner(record), &problem);
        }
    }
}

static void run_read(Store *store, StoreJob *job) {
    store->back_end->begin_read(store, job);
    job->findings = job->outcome == STORE_OK ? job->read(&(StoreReader){store, job}) : NULL;
    store->back_end->end_read(store, job);
    if (job->outcome == STORE_AWAY) {
        job->findings = NULL;
        job->damage = NULL; // rows that could not be read are not missing
    }
}

void store_run(Store *store, StoreJob *job) {
    job->outcome = STORE_OK;
    switch (job->kind) {
    case JOB_COMMIT: store->back_end->commit(store, job); break;
    case JOB_LOAD:
    case JOB_INQUIRE: run_read(store, job); break;
    case JOB_CHECK: store->back_end->check(store, job); break;
    }
    if (job->outcome == STORE_OK) {
        check_ranges(job);
    }
}

bool store_tidy(Store *store) {
    return store->back_end->tidy(store);
}

Store *store_open_reader(Store *store, Problem *problem) {
    return store->back_end->open_reader(store, problem);
}

void store_close(Store *store) {
    if (store) {
        store->back_end->close(store);
    }
}

static void count_rows(const StoreReader *reader, Rows rows) {
    reader->job->work += (Work)WORK_OF_ROW_READ * (rows.count + 1);
}

Rows reader_all(StoreReader *reader, const RecordQuery *query, Bindings bindings) {
    Rows rows = reader->store->back_end->select(reader->store, reader->job, query, bindings);
    count_rows(reader, rows);
    return rows;
}

void reader_each(StoreReader *reader, QueryList list) {
    const StoreBackEnd *back_end = reader->store->back_end;
    if (back_end->select_each) {
        back_end->select_each(reader->store, reader->job, list);
    }
    for (int i = 0; i < list.count; i++) {
        if (back_end->select_each) {
            count_rows(reader, list.rows[i]);
        } else {
            list.rows[i] = reader_all(reader, list.queries[i], list.bindings);
        }
    }
}

const void *reader_one(StoreReader *reader, const RecordQuery *query, Bindings bindings) {
    Rows rows = reader_all(reader, query, bindings);
    return rows.count > 0 ? rows.items : NULL;
}

Claimed reader_claim(StoreReader *reader, int64_t key, int64_t token) {
    return reader->store->back_end->claim(reader->store, reader->job, key, token);
}

void reader_expel(StoreReader *reader, ServerId server, int64_t batch) {
    reader->store->back_end->expel(reader->store, reader->job, server, batch);
}
