#include "server/runtime/loading.h"

#include "server/runtime/receipts.h"

#include <assert.h>
#include <inttypes.h>

Rows player_rows(const PlayerRows *rows, const RecordQuery *query) {
    for (int i = 0; i < rows->count; i++) {
        if (rows->queries[i] == query) {
            return rows->rows[i];
        }
    }
    return (Rows){0};
}

const void *player_row(const PlayerRows *rows, const RecordQuery *query) {
    Rows found = player_rows(rows, query);
    return found.count > 0 ? found.items : NULL;
}

void load_note_damage(StoreReader *reader, PlayerId id, bool is_fatal, const char *cause) {
    Problem problem;
    problem_set(&problem, "player %" PRId64 " %s.", id, cause);
    store_job_note_damage(reader->job, is_fatal ? id : 0, &problem);
}

static void read_belonging(StoreReader *reader, PlayerRows *rows, const RecordQuery *query) {
    assert(rows->count < BELONGINGS_MAX);
    rows->queries[rows->count] = query;
    rows->rows[rows->count++] = reader_all(reader, query, (Bindings){.number = rows->account.id});
}

static const PlayerRows *read_rest(StoreReader *reader, const Account *account) {
    const LoadQuestion *question = reader->job->question;
    const FeatureList *features = question->features;
    if (!account) {
        return NULL;
    }
    PlayerRows *rows = ARENA_ARRAY(&reader->job->arena, PlayerRows, 1);
    rows->account = *account;
    read_belonging(reader, rows, &receipt_of_player);
    for (int i = 0; i < features->count; i++) {
        for (const RecordQuery *const *query = features->rows[i]->belongings; query && *query; query++) {
            read_belonging(reader, rows, *query);
        }
    }
    if (!store_job_has_damage(reader->job, account->id)) {
        RUN_HOOK(features, check_rows, reader, question->content, rows);
    }
    return store_job_has_damage(reader->job, account->id) ? NULL : rows;
}

const PlayerRows *load_player(StoreReader *reader, PlayerId id) {
    return read_rest(reader, reader_one(reader, &account_by_id, (Bindings){.number = id}));
}

static const void *read_load(StoreReader *reader) {
    static const RecordQuery by_name = {&Account_record, "name = ?2 OR name_key = ?3", "name = ?2 DESC, id LIMIT 1"};
    const LoadQuestion *question = reader->job->question;
    const AccountName *name = &question->lookup.name;
    Load *load = ARENA_ARRAY(&reader->job->arena, Load, 1);
    load->players[0] =
        question->lookup.kind == LOOKUP_ID
            ? load_player(reader, question->lookup.number)
            : read_rest(reader, reader_one(reader, &by_name, (Bindings){.text = name->text, .other_text = name->key}));
    load->player_count = load->players[0] != NULL;
    if (load->player_count > 0 && !question->is_snapshot) {
        RUN_HOOK(question->features, load_group, reader, load);
    }
    return load;
}

StoreJob *load_job_create(LoadQuestion question) {
    StoreJob *job = store_job_create(JOB_LOAD);
    job->read = read_load;
    job->question = arena_copy(&job->arena, &question, 1, sizeof question);
    return job;
}
