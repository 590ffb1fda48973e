#include "common/base/memory.h"
#include "server/store/database.h"

#include <msgpack.h>
#include <string.h>

enum { SQL_SIZE = 4096 };

typedef struct SelectRow {
    RecordKind kind;
    const char *condition;
} SelectRow;

_Static_assert(LISTED_MAX == 100 && SAMPLE_SIZE == 16, "the conditions spell out these limits");

static const SelectRow selects[SELECT_COUNT] = {
    [SELECT_ACCOUNT_BY_ID] = {RECORD_ACCOUNT, "id = ?"},
    [SELECT_ACCOUNT_BY_NAME] = {RECORD_ACCOUNT, "name = ?2 OR name_key = ?3 ORDER BY name = ?2 DESC, id"},
    [SELECT_RECEIPT] = {RECORD_RECEIPT, "id = ?"},
    [SELECT_TRAINER] = {RECORD_TRAINER, "id = ?"},
    [SELECT_CREATURES] = {RECORD_CREATURE, "owner = ? ORDER BY id"},
    [SELECT_FIGHT] = {RECORD_FIGHT, "id = ?"},
    [SELECT_TIMED_FIGHTS] = {RECORD_TIMED_FIGHT, "id > ?"},
    [SELECT_POST] = {RECORD_POST, "id = ?"},
    [SELECT_STANDINGS] = {RECORD_STANDINGS, "id = ?"},
    [SELECT_TRADES] = {RECORD_TRADE, "offerer = ?1 OR receiver = ?1 ORDER BY id"},
    [SELECT_CONTACTS] = {RECORD_CONTACT, "owner = ? ORDER BY id"},
    [SELECT_BATTLE_LEADERS] = {RECORD_STANDINGS,
                               "battle_won + battle_lost > 0 ORDER BY battle_rating_milli DESC, id LIMIT ?"},
    [SELECT_DUEL_LEADERS] = {RECORD_STANDINGS, "duel_won + duel_lost > 0 ORDER BY duel_rating_milli DESC, id LIMIT ?"},
    [SELECT_BESTIARY_LEADERS] = {RECORD_STANDINGS, "caught > 0 ORDER BY caught DESC, id LIMIT ?"},
    [SELECT_SAMPLE] = {RECORD_STANDINGS, "id >= ? ORDER BY id LIMIT 16"},
    [SELECT_REPLAY] = {RECORD_REPLAY, "id = ?"},
    [SELECT_REPLAYS] = {RECORD_REPLAY, "first_player = ?1 OR second_player = ?1 ORDER BY id DESC LIMIT 100"},
    [SELECT_OPEN_REPLAYS] = {RECORD_REPLAY,
                             "(first_player = ?1 OR second_player = ?1) AND NOT is_private ORDER BY id DESC LIMIT 100"},
    [SELECT_FRAME] = {RECORD_FRAME, "id = ?"},
    [SELECT_LIKENESS] = {RECORD_LIKENESS, "id = ?"},
    [SELECT_LOCAL_ACCOUNTS] = {RECORD_ACCOUNT, "(unix_name = ?2 AND unix_name != '') OR (is_hosts = 1 AND ?1) "
                                               "ORDER BY unix_name = ?2 DESC, id LIMIT 100"},
    [SELECT_REPORTS] = {RECORD_GRIEVANCE, "true ORDER BY id DESC LIMIT ?"},
    [SELECT_AUDIT] = {RECORD_AUDIT, "true ORDER BY id DESC LIMIT ?"},
    [SELECT_ADDRESS_BANS] = {RECORD_ADDRESS_BAN, "true LIMIT ?"},
    [SELECT_INVITATIONS] = {RECORD_INVITATION, "true LIMIT ?"},
    [SELECT_NAMESAKES] = {RECORD_ACCOUNT, "name_key >= ' ' AND name_key < '!' ORDER BY +id"},
    [SELECT_SITE] = {RECORD_SITE, "id = ?"},
    [SELECT_TALLY] = {RECORD_TALLY, "id = ?"},
};

// SQL is made only of the tables' own names. Every value is bound.
static void append_columns(char sql[static SQL_SIZE], const MessageType *type, const char *prefix) {
    for (int i = 0; i < type->field_count; i++) {
        text_append(sql, SQL_SIZE, "%s%s%s", i > 0 ? ", " : "", prefix, type->fields[i].name);
    }
}

static int prepare(Store *store, const char *sql, sqlite3_stmt **statement) {
    return sqlite3_prepare_v3(store->db, sql, -1, SQLITE_PREPARE_PERSISTENT, statement, NULL);
}

// Parameters are numbered as the fields are, from 1.
static void append_assignments(char sql[static SQL_SIZE], const MessageType *type) {
    for (int i = 1; i < type->field_count; i++) {
        text_append(sql, SQL_SIZE, "%s%s = ?%d", i > 1 ? ", " : "", type->fields[i].name, i + 1);
    }
}

static int prepare_writes(Store *store, RecordKind kind) {
    const MessageType *type = tables[kind].type();
    char sql[SQL_SIZE];
    if (kind == RECORD_FOOTING) { // a part of a row that is there already
        text_format(sql, sizeof sql, "UPDATE %s SET ", tables[kind].name);
        append_assignments(sql, type);
        text_append(sql, sizeof sql, " WHERE id = ?1");
    } else {
        text_format(sql, sizeof sql, "INSERT INTO %s (", tables[kind].name);
        append_columns(sql, type, "");
        text_append(sql, sizeof sql, ") VALUES (");
        append_columns(sql, type, ":");
        text_append(sql, sizeof sql, ") ON CONFLICT (id) DO UPDATE SET ");
        append_assignments(sql, type);
    }
    int code = prepare(store, sql, &store->puts[kind]);
    text_format(sql, sizeof sql, "DELETE FROM %s WHERE id = ?", tables[kind].name);
    return code != SQLITE_OK ? code : prepare(store, sql, &store->removals[kind]);
}

int rows_prepare(Store *store) {
    int code = SQLITE_OK;
    for (RecordKind kind = 0; kind < RECORD_KIND_COUNT && code == SQLITE_OK; kind++) {
        code = prepare_writes(store, kind);
    }
    for (Select select = 0; select < SELECT_COUNT && code == SQLITE_OK; select++) {
        const Table *table = &tables[selects[select].kind];
        char sql[SQL_SIZE] = "SELECT ";
        append_columns(sql, table->type(), "");
        text_append(sql, sizeof sql, " FROM %s WHERE %s", table->name, selects[select].condition);
        code = prepare(store, sql, &store->selects[select]);
    }
    return code;
}

static bool is_packed(const Field *field) {
    return field->shape != SHAPE_ONE || field->kind == FIELD_MESSAGE || field->kind == FIELD_OCTETS;
}

static int bind_field(Store *store, sqlite3_stmt *statement, int index, const Field *field, const void *record) {
    const void *item = (const char *)record + field->offset;
    bool may_be_null = field->presence == PRESENCE_FLAGGED || is_packed(field);
    if (may_be_null && !field_is_present(field, record)) {
        return sqlite3_bind_null(statement, index);
    }
    if (is_packed(field)) {
        store->scratch.length = 0;
        encode_field(&store->scratch, field, record);
        return sqlite3_bind_blob64(statement, index, store->scratch.data, store->scratch.length, SQLITE_TRANSIENT);
    }
    switch (field->kind) {
    case FIELD_BOOL: return sqlite3_bind_int(statement, index, *(const bool *)item);
    case FIELD_INT: return sqlite3_bind_int(statement, index, *(const int *)item);
    case FIELD_LONG: return sqlite3_bind_int64(statement, index, *(const int64_t *)item);
    case FIELD_WORD: return sqlite3_bind_text(statement, index, words_at(field->words, *(const int *)item), -1, NULL);
    case FIELD_CHARS: return sqlite3_bind_text(statement, index, item, -1, NULL);
    case FIELD_BLOB:
        return sqlite3_bind_blob64(statement, index, ((const Bytes *)item)->data, ((const Bytes *)item)->length, NULL);
    default: return SQLITE_MISUSE;
    }
}

static int execute(sqlite3_stmt *statement) {
    sqlite3_step(statement);
    return sqlite3_reset(statement);
}

int row_put(Store *store, RecordKind kind, RecordRef record) {
    const MessageType *type = tables[kind].type();
    int code = SQLITE_OK;
    for (int i = 0; i < type->field_count && code == SQLITE_OK; i++) {
        code = bind_field(store, store->puts[kind], i + 1, &type->fields[i], record.any);
    }
    return code != SQLITE_OK ? code : execute(store->puts[kind]);
}

int row_remove(Store *store, RecordKind kind, int64_t id) {
    sqlite3_bind_int64(store->removals[kind], 1, id);
    return execute(store->removals[kind]);
}

static sqlite3_stmt *bind_select(Store *store, Select select, Bindings bindings) {
    sqlite3_stmt *statement = store->selects[select];
    int count = sqlite3_bind_parameter_count(statement);
    const char *texts[] = {bindings.text, bindings.other_text};
    if (count > 0) {
        sqlite3_bind_int64(statement, 1, bindings.number);
    }
    for (int i = 0; i + 1 < count && i < COUNT_OF(texts); i++) {
        sqlite3_bind_text(statement, i + 2, texts[i], -1, NULL);
    }
    return statement;
}

// A column goes through the protocol's decoder, so a damaged value is caught by the same ranges.
static bool read_column(Store *store, sqlite3_stmt *statement, int index, const Field *field, void *record,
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
    const Packed *packed = is_whole ? unpacker_read(&store->unpacker, bytes) : NULL;
    return packed ? decode_field(packed, field, record, decoding)
                  : FAIL(decoding.problem, "'%s' is not MessagePack.", field->name);
}

// Reads every column that it can, so that even a damaged record says whose it is.
static bool read_row(Store *store, StoreJob *job, sqlite3_stmt *statement, RecordKind kind, void *record) {
    const MessageType *type = tables[kind].type();
    Problem problem;
    bool is_whole = true;
    for (int i = 0; i < type->field_count; i++) {
        is_whole &= read_column(store, statement, i, &type->fields[i], record,
                                (Decoding){.arena = &job->arena, .problem = &problem});
    }
    if (!is_whole) {
        problem_set(&problem, "in row %lld of %s, %s", sqlite3_column_int64(statement, 0), tables[kind].name,
                    problem.text);
        store_job_note_damage(job, record_owner(kind, (RecordRef){.any = record}), &problem);
    }
    return is_whole;
}

static bool step(Store *store, StoreJob *job, sqlite3_stmt *statement) {
    int code = sqlite3_step(statement);
    if (code != SQLITE_ROW && code != SQLITE_DONE) {
        job->outcome = STORE_FAILED;
        problem_set(&job->problem, "Cannot read the database: %s.", sqlite3_errmsg(store->db));
    }
    return code == SQLITE_ROW;
}

bool rows_read_one(Store *store, StoreJob *job, Select select, Bindings bindings, void *record) {
    sqlite3_stmt *statement = bind_select(store, select, bindings);
    bool found = step(store, job, statement) && read_row(store, job, statement, selects[select].kind, record);
    sqlite3_reset(statement);
    return found;
}

void *rows_read_all(Store *store, StoreJob *job, Select select, Bindings bindings, int *count) {
    RecordKind kind = selects[select].kind;
    size_t size = tables[kind].type()->size;
    char *rows = NULL;
    int capacity = 0;
    sqlite3_stmt *statement = bind_select(store, select, bindings);
    for (*count = 0; step(store, job, statement);) {
        rows = memory_grow(rows, *count, &capacity, size);
        *count += read_row(store, job, statement, kind, memset(rows + (size_t)*count * size, 0, size));
    }
    sqlite3_reset(statement);
    void *kept = arena_copy(&job->arena, rows, *count, size);
    free(rows);
    return kept;
}

int database_integer(sqlite3 *db, const char *sql, int64_t *value) {
    sqlite3_stmt *statement = NULL;
    int code = sqlite3_prepare_v2(db, sql, -1, &statement, NULL);
    if (code == SQLITE_OK) {
        *value = sqlite3_step(statement) == SQLITE_ROW ? sqlite3_column_int64(statement, 0) : 0;
        code = sqlite3_finalize(statement);
    }
    return code;
}
