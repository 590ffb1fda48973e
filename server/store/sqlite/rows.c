// Moves records to and from rows, by their field tables.
#include "common/base/memory.h"
#include "server/store/sqlite/database.h"

#include <msgpack.h>
#include <stdlib.h>
#include <string.h>

enum { SQL_SIZE = 4096 };

// SQL is made only of the tables' own names. Every value is bound.
static void append_columns(char sql[static SQL_SIZE], const MessageType *type, const char *prefix) {
    for (int i = 0; i < type->field_count; i++) {
        text_append(sql, SQL_SIZE, "%s%s%s", i > 0 ? ", " : "", prefix, type->fields[i].name);
    }
}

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
        append_columns(sql, type->fields(), "");
        text_append(sql, SQL_SIZE, ") VALUES (");
        append_columns(sql, type->fields(), ":");
        text_append(sql, SQL_SIZE, ") ON CONFLICT (id) DO UPDATE SET ");
        append_assignments(sql, type->fields());
    }
}

static void write_select(char sql[static SQL_SIZE], const RecordQuery *query) {
    text_copy(sql, SQL_SIZE, "SELECT ");
    append_columns(sql, query->type->fields(), "");
    text_append(sql, SQL_SIZE, " FROM %s WHERE %s%s%s", query->type->table, query->where,
                query->order ? " ORDER BY " : "", query->order ? query->order : "");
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
        write_select(sql, query);
    } else {
        text_format(sql, sizeof sql, "DELETE FROM %s WHERE %s", type->table, query ? query->where : "id = ?1");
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

static bool is_packed(const Field *field) {
    return field->shape != SHAPE_ONE || field->kind == FIELD_MESSAGE || field->kind == FIELD_OCTETS;
}

static int bind_field(Database *database, sqlite3_stmt *statement, int index, const Field *field, const void *record) {
    const void *item = (const char *)record + field->offset;
    bool may_be_null = field->presence == PRESENCE_FLAGGED || is_packed(field);
    if (may_be_null && !field_is_present(field, record)) {
        return sqlite3_bind_null(statement, index);
    }
    if (is_packed(field)) {
        database->scratch.length = 0;
        encode_field(&database->scratch, field, record);
        return sqlite3_bind_blob64(statement, index, database->scratch.data, database->scratch.length,
                                   SQLITE_TRANSIENT);
    }
    switch (field->kind) {
    case FIELD_BOOL: return sqlite3_bind_int(statement, index, *(const bool *)item);
    case FIELD_INT: return sqlite3_bind_int(statement, index, *(const int *)item);
    case FIELD_LONG: return sqlite3_bind_int64(statement, index, *(const int64_t *)item);
    case FIELD_WORD: return sqlite3_bind_text(statement, index, words_at(field->words, *(const int *)item), -1, NULL);
    case FIELD_CHARS: return sqlite3_bind_text(statement, index, item, -1, NULL);
    case FIELD_TEXT:
        return sqlite3_bind_text(statement, index, *(const char *const *)item ? *(const char *const *)item : "", -1,
                                 NULL);
    case FIELD_BLOB:
        return sqlite3_bind_blob64(statement, index, ((const Bytes *)item)->data, ((const Bytes *)item)->length, NULL);
    default: return SQLITE_MISUSE;
    }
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
        code = bind_field(database, statement, i + 1, &type->fields[i], record.value);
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
        text_format(sql, sizeof sql, "UPDATE %s SET %s WHERE %s", query->type->table, set, query->where);
        sqlite3_prepare_v3(database->db, sql, -1, SQLITE_PREPARE_PERSISTENT, statement, NULL);
    }
    return execute(database, bind_all(*statement, bindings));
}

// A column goes through the protocol's decoder, so a damaged value is caught by the same ranges.
static bool read_column(Database *database, sqlite3_stmt *statement, int index, const Field *field, void *record,
                        Decoding decoding) {
    int type = sqlite3_column_type(statement, index);
    if (type == SQLITE_NULL) {
        return decode_field(NULL, field, record, decoding);
    }
    if (type == SQLITE_INTEGER) {
        Packed number = {.type = MSGPACK_OBJECT_NEGATIVE_INTEGER, .via.i64 = sqlite3_column_int64(statement, index)};
        Packed flag = {.type = MSGPACK_OBJECT_BOOLEAN, .via.boolean = number.via.i64 != 0};
        return decode_field(field->kind == FIELD_BOOL ? &flag : &number, field, record, decoding);
    }
    Bytes bytes = {.data = sqlite3_column_blob(statement, index)};
    bytes.length = (size_t)sqlite3_column_bytes(statement, index);
    if (!is_packed(field)) {
        Packed text = {.type = MSGPACK_OBJECT_BIN, .via.bin = {(uint32_t)bytes.length, (const char *)bytes.data}};
        return decode_field(&text, field, record, decoding);
    }
    size_t length = 0;
    bool is_whole = frame_scan(bytes, bytes.length, &length) == FRAME_WHOLE;
    const Packed *packed = is_whole ? unpacker_read(&database->unpacker, bytes) : NULL;
    return packed ? decode_field(packed, field, record, decoding)
                  : FAIL(decoding.problem, "'%s' is not MessagePack.", field->name);
}

// Reads every column that it can, so that even a damaged record says whose it is.
static bool read_row(Database *database, StoreJob *job, sqlite3_stmt *statement, const RecordType *kind, void *record) {
    const MessageType *type = kind->fields();
    Problem problem;
    bool is_whole = true;
    for (int i = 0; i < type->field_count; i++) {
        is_whole &= read_column(database, statement, i, &type->fields[i], record,
                                (Decoding){.arena = &job->arena, .problem = &problem});
    }
    if (!is_whole) {
        problem_set(&problem, "in row %lld of %s, %s", sqlite3_column_int64(statement, 0), kind->table, problem.text);
        store_job_note_damage(job, record_owner((Record){kind, record}), &problem);
    }
    return is_whole;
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
