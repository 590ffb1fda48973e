// Moves records to and from rows, by their field tables.
#include "common/base/memory.h"
#include "server/store/sql.h"
#include "server/store/sqlite/database.h"

#include <stdlib.h>
#include <string.h>

// Parameters are numbered as the fields are, from 1.
static void append_assignments(char sql[static SQL_SIZE], const MessageType *type) {
    for (int i = 1; i < type->field_count; i++) {
        text_append(sql, SQL_SIZE, "%s%s = ?%d", i > 1 ? ", " : "", type->fields[i].name, i + 1);
    }
}

static void write_put(char sql[static SQL_SIZE], const RecordType *type) {
    if (type->is_part) {
        text_format(sql, SQL_SIZE, "UPDATE %s SET ", type->table);
        append_assignments(sql, type->fields());
        text_append(sql, SQL_SIZE, " WHERE id = ?1");
    } else {
        text_format(sql, SQL_SIZE, "INSERT INTO %s (", type->table);
        sql_append_columns(sql, type->fields(), "");
        text_append(sql, SQL_SIZE, ") VALUES (");
        sql_append_columns(sql, type->fields(), ":");
        text_append(sql, SQL_SIZE, ") ON CONFLICT (id) DO UPDATE SET ");
        append_assignments(sql, type->fields());
    }
}

static Statements *statements_of(Database *database, const void *subject) {
    Statements *statements = NULL;
    HASH_FIND_PTR(database->statements, &subject, statements);
    if (!statements) {
        statements = NEW(Statements);
        statements->subject = subject;
        HASH_ADD_PTR(database->statements, subject, statements);
    }
    return statements;
}

// `query` is NULL for a put or a removal. On an error this gives NULL, which SQLite's calls refuse.
static sqlite3_stmt *prepare(Database *database, Verb verb, const RecordType *type, const RecordQuery *query) {
    sqlite3_stmt **statement = &statements_of(database, query ? (const void *)query : type)->by_verb[verb];
    if (*statement) {
        return *statement;
    }
    char sql[SQL_SIZE];
    if (verb == VERB_PUT) {
        write_put(sql, type);
    } else if (query && verb == VERB_SELECT) {
        sql_write_select(sql, query);
    } else {
        sql_write_change(sql, query ? query : &(RecordQuery){.type = type, .where = "id = ?1"}, NULL);
    }
    sqlite3_prepare_v3(database->db, sql, -1, SQLITE_PREPARE_PERSISTENT, statement, NULL);
    return *statement;
}

void rows_forget_statements(Database *database) {
    Statements *next = database->statements;
    HASH_CLEAR(hh, database->statements);
    for (Statements *statements = next; statements; statements = next) {
        next = statements->hh.next;
        for (Verb verb = 0; verb < VERB_COUNT; verb++) {
            sqlite3_finalize(statements->by_verb[verb]);
        }
        free(statements);
    }
}

int database_bind(sqlite3_stmt *statement, int index, Cell cell) {
    const char *bytes = cell.bytes.data ? (const char *)cell.bytes.data : "";
    switch (cell.kind) {
    case CELL_INTEGER: return sqlite3_bind_int64(statement, index, cell.number);
    case CELL_TEXT: return sqlite3_bind_text(statement, index, bytes, (int)cell.bytes.length, NULL);
    case CELL_BLOB: return sqlite3_bind_blob64(statement, index, bytes, cell.bytes.length, SQLITE_TRANSIENT);
    default: return sqlite3_bind_null(statement, index);
    }
}

Cell database_cell(sqlite3_stmt *statement, int index) {
    int type = sqlite3_column_type(statement, index);
    if (type == SQLITE_NULL || type == SQLITE_INTEGER) {
        return type == SQLITE_NULL ? (Cell){0} : cell_integer(sqlite3_column_int64(statement, index));
    }
    Cell cell = {.kind = type == SQLITE_BLOB ? CELL_BLOB : CELL_TEXT,
                 .bytes.data = sqlite3_column_blob(statement, index)};
    cell.bytes.length = (size_t)sqlite3_column_bytes(statement, index);
    return cell;
}

static sqlite3_stmt *bind_all(sqlite3_stmt *statement, Bindings bindings) {
    int count = sqlite3_bind_parameter_count(statement);
    if (count >= 1) {
        sqlite3_bind_int64(statement, 1, bindings.number);
    }
    if (count >= 2) {
        sqlite3_bind_text(statement, 2, bindings.text, -1, NULL);
    }
    if (count >= 3) {
        sqlite3_bind_text(statement, 3, bindings.other_text, -1, NULL);
    }
    if (count >= 4) {
        sqlite3_bind_int64(statement, 4, bindings.other_number);
    }
    return statement;
}

static int execute(Database *database, sqlite3_stmt *statement) {
    if (!statement) {
        return sqlite3_errcode(database->db);
    }
    sqlite3_step(statement);
    return sqlite3_reset(statement);
}

int rows_put(Database *database, Record record) {
    const MessageType *type = record.type->fields();
    sqlite3_stmt *statement = prepare(database, VERB_PUT, record.type, NULL);
    int code = SQLITE_OK;
    for (int i = 0; statement && i < type->field_count && code == SQLITE_OK; i++) {
        code = database_bind(statement, i + 1, cell_of_field(&type->fields[i], record.value, &database->scratch));
    }
    return code != SQLITE_OK ? code : execute(database, statement);
}

int rows_remove(Database *database, const RecordType *type, int64_t id) {
    return execute(database, bind_all(prepare(database, VERB_REMOVE, type, NULL), (Bindings){.number = id}));
}

int rows_delete(Database *database, const RecordQuery *query, Bindings bindings) {
    return execute(database, bind_all(prepare(database, VERB_DELETE, query->type, query), bindings));
}

int rows_amend(Database *database, const RecordQuery *query, const char *set, Bindings bindings) {
    sqlite3_stmt **statement = &statements_of(database, query)->by_verb[VERB_AMEND];
    if (!*statement) {
        char sql[SQL_SIZE];
        sql_write_change(sql, query, set);
        sqlite3_prepare_v3(database->db, sql, -1, SQLITE_PREPARE_PERSISTENT, statement, NULL);
    }
    return execute(database, bind_all(*statement, bindings));
}

static bool read_row(Database *database, StoreJob *job, sqlite3_stmt *statement, const RecordType *type, void *record) {
    Cell cells[COLUMNS_MAX];
    for (int i = 0; i < sqlite3_column_count(statement); i++) {
        cells[i] = database_cell(statement, i);
    }
    return cells_read_record(cells, type, record, job, &database->unpacker);
}

static bool step(Database *database, StoreJob *job, sqlite3_stmt *statement) {
    int code = sqlite3_step(statement);
    if (code != SQLITE_ROW && code != SQLITE_DONE) {
        job->outcome = STORE_FAILED;
        problem_set(&job->problem, "Cannot read the database: %s.", sqlite3_errmsg(database->db));
    }
    return code == SQLITE_ROW;
}

Rows rows_select(Store *store, StoreJob *job, const RecordQuery *query, Bindings bindings) {
    Database *database = database_of(store);
    size_t size = query->type->fields()->size;
    char *items = NULL;
    int count = 0;
    int capacity = 0;
    sqlite3_stmt *statement = bind_all(prepare(database, VERB_SELECT, query->type, query), bindings);
    while (step(database, job, statement)) {
        items = memory_grow(items, count, &capacity, size);
        count += read_row(database, job, statement, query->type, memset(items + (size_t)count * size, 0, size));
    }
    sqlite3_reset(statement);
    Rows rows = {arena_copy(&job->arena, items, count, size), count};
    free(items);
    return rows;
}
