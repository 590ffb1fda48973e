#include "server/store/sqlite/sqlite_tables.h"

#include "common/base/memory.h"
#include "common/base/text.h"
#include "server/store/sql.h"
#include "server/store/sqlite/database.h"
#include "server/store/sqlite/side_connection.h"

typedef struct SqliteTables {
    Tables tables;
    sqlite3 *db;
    const char *path;
    Layout layout;
} SqliteTables;

static bool check(const SqliteTables *own, int code, Problem *problem) {
    return code == SQLITE_OK || code == SQLITE_DONE ||
           FAIL(problem, "Cannot use %s: %s.", own->path, database_error(own->db));
}

static bool run_sql(const SqliteTables *own, const char *sql, Problem *problem) {
    return check(own, sqlite3_exec(own->db, sql, NULL, NULL, NULL), problem);
}

static bool finish(const SqliteTables *own, sqlite3_stmt *statement, int code, Problem *problem) {
    bool is_done = check(own, code, problem);
    sqlite3_finalize(statement);
    return is_done;
}

static bool read_page(Tables *tables, const Table *table, int64_t first_key, Page *page, Arena *arena,
                      Problem *problem) {
    const SqliteTables *own = (SqliteTables *)tables;
    char sql[SQL_SIZE] = "SELECT ";
    table_append_columns(table, sql, sizeof sql);
    text_append(sql, sizeof sql, " FROM %s WHERE %s >= ? ORDER BY 1 LIMIT %d", table->name, table->columns[0].name,
                PAGE_ROWS);
    sqlite3_stmt *rows = NULL;
    int code = sqlite3_prepare_v2(own->db, sql, -1, &rows, NULL);
    code = code != SQLITE_OK ? code : sqlite3_bind_int64(rows, 1, first_key);
    for (Cell *cell = page->cells; rows && (code = sqlite3_step(rows)) == SQLITE_ROW; page->row_count++) {
        for (int i = 0; i < table->column_count; i++) {
            *cell++ = cell_keep(arena, database_cell(rows, i));
        }
    }
    return finish(own, rows, code, problem);
}

static bool write_page(Tables *tables, const Table *table, Page page, Problem *problem) {
    const SqliteTables *own = (SqliteTables *)tables;
    char sql[SQL_SIZE];
    text_format(sql, sizeof sql, "INSERT INTO %s VALUES (", table->name);
    for (int i = 1; i <= table->column_count; i++) {
        text_append(sql, sizeof sql, "?%s", i < table->column_count ? ", " : ")");
    }
    sqlite3_stmt *insert = NULL;
    int code = sqlite3_prepare_v2(own->db, sql, -1, &insert, NULL);
    const Cell *cell = page.cells;
    for (int row = 0; row < page.row_count && code == SQLITE_OK; row++) {
        for (int i = 1; i <= table->column_count; i++) {
            database_bind(insert, i, *cell++);
        }
        sqlite3_step(insert);
        code = sqlite3_reset(insert);
    }
    return finish(own, insert, code, problem);
}

static bool commit(Tables *tables, Problem *problem) {
    return run_sql((SqliteTables *)tables, "COMMIT", problem);
}

static void close_tables(Tables *tables) {
    SqliteTables *own = (SqliteTables *)tables;
    sqlite3_close(own->db);
    free(own->layout.tables);
    free(own);
}

static void add_column(Layout *layout, int *capacity, sqlite3_stmt *row) {
    const char *name = (const char *)sqlite3_column_text(row, 0);
    if (layout->count == 0 || !text_equal(layout->tables[layout->count - 1].name, name)) {
        layout->tables = memory_grow(layout->tables, layout->count, capacity, sizeof(Table));
        layout->tables[layout->count].column_count = 0;
        text_copy(layout->tables[layout->count++].name, SQL_NAME_SIZE, name);
    }
    Table *table = &layout->tables[layout->count - 1];
    Column *column = &table->columns[table->column_count++];
    const char *type = (const char *)sqlite3_column_text(row, 2);
    text_copy(column->name, sizeof column->name, (const char *)sqlite3_column_text(row, 1));
    column->kind = text_equal(type, "INTEGER") ? CELL_INTEGER : CELL_BLOB;
    column->kind = text_equal(type, "TEXT") ? CELL_TEXT : column->kind;
}

// It is read from a database that has just been made, so that no name from a file can find its way into SQL.
static bool make_tables(SqliteTables *own, bool has_letters, Layout *layout, Problem *problem) {
    static const char LETTERS[] =
        "CREATE TABLE IF NOT EXISTS letters (id INTEGER PRIMARY KEY, server INTEGER NOT NULL, body BLOB NOT NULL)";
    static const char COLUMNS[] = "SELECT m.name, c.name, c.type FROM sqlite_master m, pragma_table_info(m.name) c"
                                  " WHERE m.type = 'table' ORDER BY m.name, c.cid";
    if (!run_sql(own, "PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF; BEGIN", problem) ||
        !check(own, migrations_apply(own->db), problem) || !run_sql(own, "DELETE FROM tally", problem) ||
        (has_letters && !run_sql(own, LETTERS, problem))) {
        return false;
    }
    sqlite3_stmt *rows = NULL;
    int capacity = 0;
    int code = sqlite3_prepare_v2(own->db, COLUMNS, -1, &rows, NULL);
    while (rows && (code = sqlite3_step(rows)) == SQLITE_ROW) {
        add_column(&own->layout, &capacity, rows);
    }
    *layout = own->layout;
    return finish(own, rows, code, problem);
}

static SqliteTables *create(const char *path) {
    SqliteTables *own = NEW(SqliteTables);
    *own = (SqliteTables){.tables = {read_page, write_page, commit, close_tables}, .path = path};
    return own;
}

static Tables *opened(SqliteTables *own, bool is_open) {
    if (!is_open) {
        close_tables(&own->tables);
        return NULL;
    }
    return &own->tables;
}

Tables *sqlite_tables_create(const char *path, bool has_letters, Layout *layout, Problem *problem) {
    SqliteTables *own = create(path);
    return opened(own, check(own, side_connection_open(path, SQLITE_OPEN_READWRITE, &own->db), problem) &&
                           make_tables(own, has_letters, layout, problem));
}

Tables *sqlite_tables_open(const char *path, Layout *layout, Problem *problem) {
    static const char HAS_LETTERS[] = "SELECT count(*) FROM sqlite_master WHERE name = 'letters'";
    SqliteTables *own = create(path);
    SqliteTables model = {.path = path};
    int64_t has_letters = 0;
    bool is_open = check(own, side_connection_open_to_read(path, &own->db), problem) &&
                   run_sql(own, "BEGIN", problem) &&
                   check(own, database_integer(own->db, HAS_LETTERS, &has_letters), problem) &&
                   check(&model, sqlite3_open(":memory:", &model.db), problem) &&
                   make_tables(&model, has_letters, layout, problem);
    sqlite3_close(model.db);
    own->layout = model.layout;
    return opened(own, is_open);
}
