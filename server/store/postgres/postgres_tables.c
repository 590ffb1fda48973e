#include "server/store/postgres/postgres_tables.h"

#include "common/base/memory.h"
#include "common/base/text.h"
#include "server/store/postgres/database.h"
#include "server/store/sql.h"

#include <poll.h>

enum { COPYING_PATIENCE_MS = 60 * 1000, LOOKS_MAX = 20, LOOK_GAP_MS = 50 };

typedef struct PostgresTables {
    Tables tables;
    Pipeline pipeline;
} PostgresTables;

static Pipeline *pipeline_of(Tables *tables) {
    return &((PostgresTables *)tables)->pipeline;
}

static bool check(const Pipeline *pipeline, bool succeeded, const char *what, Problem *problem) {
    return succeeded || FAIL(problem, "Cannot copy %s in the database of store.url: %s.", what, pipeline->cause.text);
}

static bool read_page(Tables *tables, const Table *table, int64_t first_key, Page *page, Arena *arena,
                      Problem *problem) {
    Pipeline *pipeline = pipeline_of(tables);
    char sql[SQL_SIZE] = "SELECT ";
    table_append_columns(table, sql, sizeof sql);
    text_append(sql, sizeof sql, " FROM %s WHERE %s >= $1 ORDER BY 1 LIMIT %d", table->name, table->columns[0].name,
                PAGE_ROWS);
    bool is_read = pipeline_ask(pipeline, sql, WITH(cell_integer(first_key)));
    page->row_count = pipeline_row_count(pipeline);
    for (int i = 0; i < page->row_count * table->column_count; i++) {
        page->cells[i] = cell_keep(arena, pipeline_cell(pipeline, i / table->column_count, i % table->column_count));
    }
    return check(pipeline, is_read, table->name, problem);
}

static bool write_page(Tables *tables, const Table *table, Page page, Problem *problem) {
    Pipeline *pipeline = pipeline_of(tables);
    Buffer arrays[COLUMNS_MAX] = {0};
    Cell parameters[COLUMNS_MAX];
    char sql[SQL_SIZE];
    text_format(sql, sizeof sql, "INSERT INTO %s (", table->name);
    table_append_columns(table, sql, sizeof sql);
    for (int i = 0; i < table->column_count; i++) {
        text_append(sql, sizeof sql, "%s$%d::%s[]", i > 0 ? ", " : ") SELECT * FROM unnest(", i + 1,
                    type_name_of(table->columns[i].kind));
        array_begin(&arrays[i], table->columns[i].kind);
        for (int row = 0; row < page.row_count; row++) {
            array_add(&arrays[i], page.cells[row * table->column_count + i]);
        }
        parameters[i] = cell_blob(buffer_bytes(&arrays[i]));
    }
    text_append(sql, sizeof sql, ")");
    bool is_written = pipeline_ask(pipeline, sql, (Parameters){parameters, table->column_count});
    for (int i = 0; i < table->column_count; i++) {
        buffer_free(&arrays[i]);
    }
    return check(pipeline, is_written, table->name, problem);
}

// No new server may have the id of one that a letter was for.
static bool commit(Tables *tables, Problem *problem) {
    Pipeline *pipeline = pipeline_of(tables);
    pipeline_queue(pipeline,
                   "SELECT setval(pg_get_serial_sequence('servers', 'id'), max(server)) FROM letters"
                   " HAVING max(server) > 0",
                   WITH_NONE);
    return check(pipeline, pipeline_ask(pipeline, "COMMIT", WITH_NONE), "the game", problem);
}

static void close_tables(Tables *tables) {
    pipeline_close(pipeline_of(tables));
    free(tables);
}

static Tables *create(const char *url, Problem *problem) {
    if (!libpq_load(problem)) {
        return NULL;
    }
    PostgresTables *own = NEW(PostgresTables);
    *own = (PostgresTables){.tables = {read_page, write_page, commit, close_tables}, .pipeline.url = url};
    pipeline_connect(&own->pipeline); // a failure shows at the first question
    return &own->tables;
}

static Tables *opened(Tables *tables, bool is_open, Problem *problem) {
    Pipeline *pipeline = pipeline_of(tables);
    pipeline->patience_ms = COPYING_PATIENCE_MS;
    if (!is_open || !pipeline_run_script(pipeline, "SET LOCAL idle_in_transaction_session_timeout = '10min';"
                                                   "SET LOCAL enable_seqscan = off")) {
        pipeline_explain(pipeline, problem);
        close_tables(tables);
        return NULL;
    }
    return tables;
}

static bool make_world(Pipeline *pipeline, WorldExtras *extras) {
    WorldFacts facts;
    if (!schema_begin_alone(pipeline) || !schema_read(pipeline, &facts)) {
        return false;
    }
    if (facts.format != 0) {
        return pipeline_fail(pipeline, FAULT_LASTING,
                             "it holds a world already, which is left as it is. Give the game an empty database");
    }
    Cell key = cell_blob(buffer_bytes(&extras->key));
    bool is_made =
        schema_migrate(pipeline, &facts) && pipeline_ask(pipeline, "DELETE FROM tally", WITH_NONE) &&
        pipeline_ask(pipeline, "UPDATE world SET tls_key = nullif($1::bytea, '') RETURNING tls_key", WITH(key));
    extras->name = facts.name;
    return is_made && (key.bytes.length == 0 || cells_are_equal(key, pipeline_cell(pipeline, 0, 0)) ||
                       pipeline_fail(pipeline, FAULT_LASTING, "the key did not read back as it was written"));
}

Tables *postgres_tables_create(const char *url, WorldExtras *extras, Problem *problem) {
    Tables *tables = create(url, problem);
    return tables ? opened(tables, make_world(pipeline_of(tables), extras), problem) : NULL;
}

static bool read_extras(Pipeline *pipeline, WorldName expected, WorldExtras *extras) {
    WorldFacts facts;
    if (!schema_read(pipeline, &facts) || !schema_check_same(pipeline, facts, expected) ||
        !schema_check_latest(pipeline, facts) ||
        !pipeline_ask(pipeline, "SELECT tls_key, EXISTS (SELECT FROM letters) FROM world", WITH_NONE)) {
        return false;
    }
    extras->name = facts.name;
    extras->key.length = 0;
    buffer_append(&extras->key, pipeline_cell(pipeline, 0, 0).bytes);
    extras->has_letters = pipeline_cell(pipeline, 0, 1).number != 0;
    return true;
}

static bool take_snapshot(Pipeline *pipeline, WorldName expected, WorldExtras *extras) {
    for (int look = 1;; look++) {
        pipeline_queue(pipeline, "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY", WITH_NONE);
        bool is_read = read_extras(pipeline, expected, extras);
        if (!is_read || !extras->has_letters || look == LOOKS_MAX) {
            return is_read;
        }
        pipeline_ask(pipeline, "COMMIT", WITH_NONE);
        poll(NULL, 0, LOOK_GAP_MS);
    }
}

Tables *postgres_tables_snapshot(const char *url, WorldName expected, WorldExtras *extras, Problem *problem) {
    Tables *tables = create(url, problem);
    return tables ? opened(tables, take_snapshot(pipeline_of(tables), expected, extras), problem) : NULL;
}

static bool hold(Pipeline *pipeline, const Joining *joining, WorldExtras *extras) {
    WorldFacts facts;
    return joining_begin(pipeline, joining, &facts) && read_extras(pipeline, joining->former.world, extras) &&
           (!extras->has_letters ||
            pipeline_fail(pipeline, FAULT_LASTING,
                          "its servers have left work for one another. Start one, let it run for ten seconds, and "
                          "stop it"));
}

Tables *postgres_tables_hold(const Joining *joining, WorldExtras *extras, Problem *problem) {
    assert(joining->if_not_alone);
    Tables *tables = create(joining->url, problem);
    return tables ? opened(tables, hold(pipeline_of(tables), joining, extras), problem) : NULL;
}
