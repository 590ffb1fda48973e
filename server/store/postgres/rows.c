// Moves records to and from rows. All the records of one kind are written by one statement, with an array for each
// column, which costs both ends far less than a statement for each.
#include "common/base/memory.h"
#include "common/base/text.h"
#include "server/store/postgres/database.h"
#include "server/store/sql.h"

#include <uthash.h>

typedef enum Verb { VERB_PUT, VERB_REMOVE, VERB_SELECT, VERB_DELETE, VERB_AMEND, VERB_COUNT } Verb;

// Written when first needed, and kept under the address of its RecordType or RecordQuery.
struct Statement {
    const void *subject;
    char *by_verb[VERB_COUNT];
    UT_hash_handle hh;
};

static char **kept_sql(Database *database, const void *subject, Verb verb) {
    Statement *statement = NULL;
    HASH_FIND_PTR(database->statements, &subject, statement);
    if (!statement) {
        statement = NEW(Statement);
        statement->subject = subject;
        HASH_ADD_PTR(database->statements, subject, statement);
    }
    return &statement->by_verb[verb];
}

// PostgreSQL spells ?1 as $1.
static char *keep(const char *sql) {
    char *kept = memory_copy(sql, (int)strlen(sql) + 1, 1);
    bool is_quoted = false;
    for (char *letter = kept; *letter != '\0'; letter++) {
        is_quoted ^= *letter == '\'';
        if (*letter == '?' && !is_quoted) {
            *letter = '$';
        }
    }
    return kept;
}

void rows_free(Database *database) {
    Statement *next = database->statements;
    HASH_CLEAR(hh, database->statements);
    for (Statement *statement = next; statement; statement = next) {
        next = statement->hh.next;
        for (Verb verb = 0; verb < VERB_COUNT; verb++) {
            free(statement->by_verb[verb]);
        }
        free(statement);
    }
    for (int i = 0; i < COLUMNS_MAX; i++) {
        buffer_free(&database->columns[i]);
    }
    buffer_free(&database->scratch);
    unpacker_free(&database->unpacker);
}

static void append_arrays(char sql[static SQL_SIZE], const MessageType *type) {
    for (int i = 0; i < type->field_count; i++) {
        text_append(sql, SQL_SIZE, "%s$%d::%s[]", i > 0 ? ", " : "unnest(", i + 1,
                    type_name_of(cell_kind_of(&type->fields[i])));
    }
    text_append(sql, SQL_SIZE, ") AS given (");
    sql_append_columns(sql, type, "");
    text_append(sql, SQL_SIZE, ")");
}

static void append_assignments(char sql[static SQL_SIZE], const MessageType *type, const char *source) {
    for (int i = 1; i < type->field_count; i++) {
        const char *name = type->fields[i].name;
        text_append(sql, SQL_SIZE, "%s%s = %s.%s", i > 1 ? ", " : "", name, source, name);
    }
}

static void write_put(char sql[static SQL_SIZE], const RecordType *type) {
    if (type->is_part) {
        text_format(sql, SQL_SIZE, "UPDATE %s SET ", type->table);
        append_assignments(sql, type->fields(), "given");
        text_append(sql, SQL_SIZE, " FROM ");
        append_arrays(sql, type->fields());
        text_append(sql, SQL_SIZE, " WHERE %s.id = given.id", type->table);
    } else {
        text_format(sql, SQL_SIZE, "INSERT INTO %s (", type->table);
        sql_append_columns(sql, type->fields(), "");
        text_append(sql, SQL_SIZE, ") SELECT * FROM ");
        append_arrays(sql, type->fields());
        text_append(sql, SQL_SIZE, " ON CONFLICT (id) DO UPDATE SET ");
        append_assignments(sql, type->fields(), "excluded");
    }
}

static void queue_query(Database *database, Verb verb, const RecordQuery *query, const char *set, Bindings bindings) {
    char **kept = kept_sql(database, query, verb);
    if (!*kept) {
        char sql[SQL_SIZE];
        if (verb == VERB_SELECT) {
            sql_write_select(sql, query);
        } else {
            sql_write_change(sql, query, set);
        }
        *kept = keep(sql);
    }
    pipeline_queue_kept(&database->pipeline, *kept,
                        WITH(cell_integer(bindings.number), cell_text(bindings.text), cell_text(bindings.other_text),
                             cell_integer(bindings.other_number)));
}

void rows_queue_select(Database *database, const RecordQuery *query, Bindings bindings) {
    queue_query(database, VERB_SELECT, query, NULL, bindings);
}

Rows rows_take(Database *database, StoreJob *job, const RecordType *type) {
    const MessageType *table = type->fields();
    int row_count = pipeline_row_count(&database->pipeline);
    char *items = row_count > 0 ? arena_zeroed(&job->arena, (size_t)row_count * table->size) : NULL;
    int count = 0;
    for (int row = 0; row < row_count; row++) {
        Cell cells[COLUMNS_MAX];
        for (int i = 0; i < table->field_count; i++) {
            cells[i] = pipeline_cell(&database->pipeline, row, i);
        }
        void *record = memset(items + (size_t)count * table->size, 0, table->size);
        count += cells_read_record(cells, type, record, job, &database->unpacker);
    }
    return (Rows){count > 0 ? items : NULL, count};
}

// The changes that one statement makes. They are of one kind of record, and no two are to the same row.
typedef struct Group {
    const RecordType *type;
    int table; // the index of the first group that has the same
    Change *changes;
} Group;

typedef struct RowKey {
    int64_t table;
    int64_t id;
} RowKey;

typedef struct TouchedRow {
    RowKey key;
    int group; // the last that changes it
    UT_hash_handle hh;
} TouchedRow;

typedef struct Grouping {
    Arena arena;
    Group *groups;
    int count;
    int capacity;
    TouchedRow *touched;
} Grouping;

static int open_group(Grouping *grouping, const RecordType *type) {
    int table = 0;
    while (table < grouping->count && !text_equal(grouping->groups[table].type->table, type->table)) {
        table++;
    }
    grouping->groups = memory_grow(grouping->groups, grouping->count, &grouping->capacity, sizeof(Group));
    grouping->groups[grouping->count] = (Group){type, table, NULL};
    return grouping->count++;
}

// A change joins the newest group of its kind, unless that would not come after the last change to the same row.
static void add_to_group(Grouping *grouping, const Change *change) {
    const RecordType *type = change->record.type;
    int group = grouping->count - 1;
    while (group >= 0 && grouping->groups[group].type != type) {
        group--;
    }
    group = group >= 0 ? group : open_group(grouping, type);
    RowKey key;
    memset(&key, 0, sizeof key);
    key.table = grouping->groups[group].table;
    key.id = change->record.value ? record_id(change->record) : change->removed_id;
    TouchedRow *row = NULL;
    HASH_FIND(hh, grouping->touched, &key, sizeof key, row);
    if (!row) {
        row = ARENA_ARRAY(&grouping->arena, TouchedRow, 1);
        row->key = key;
        HASH_ADD(hh, grouping->touched, key, sizeof key, row);
    } else if (row->group >= group) {
        group = open_group(grouping, type);
    }
    row->group = group;
    Change *member = ARENA_ARRAY(&grouping->arena, Change, 1);
    *member = (Change){grouping->groups[group].changes, change->record, key.id};
    grouping->groups[group].changes = member;
}

static void queue_removals(Database *database, const Group *group) {
    char **kept = kept_sql(database, group->type, VERB_REMOVE);
    if (!*kept) {
        char sql[SQL_SIZE];
        text_format(sql, sizeof sql, "DELETE FROM %s WHERE id = ANY ($1::bigint[])", group->type->table);
        *kept = keep(sql);
    }
    array_begin(database->columns, CELL_INTEGER);
    for (const Change *change = group->changes; change; change = change->next) {
        array_add(database->columns, cell_integer(change->removed_id));
    }
    pipeline_queue_kept(&database->pipeline, *kept, WITH(cell_blob(buffer_bytes(database->columns))));
}

static void queue_puts(Database *database, const Group *group) {
    char **kept = kept_sql(database, group->type, VERB_PUT);
    if (!*kept) {
        char sql[SQL_SIZE];
        write_put(sql, group->type);
        *kept = keep(sql);
    }
    const MessageType *type = group->type->fields();
    Cell arrays[COLUMNS_MAX];
    for (int i = 0; i < type->field_count; i++) {
        Buffer *array = &database->columns[i];
        array_begin(array, cell_kind_of(&type->fields[i]));
        for (const Change *change = group->changes; change; change = change->next) {
            array_add(array, cell_of_field(&type->fields[i], change->record.value, &database->scratch));
        }
        arrays[i] = cell_blob(buffer_bytes(array));
    }
    pipeline_queue_kept(&database->pipeline, *kept, (Parameters){arrays, type->field_count});
}

static void queue_in_groups(Database *database, const Change *changes, void (*queue)(Database *, const Group *)) {
    Grouping grouping = {0};
    for (const Change *change = changes; change; change = change->next) {
        add_to_group(&grouping, change);
    }
    for (int i = 0; i < grouping.count; i++) {
        if (grouping.groups[i].changes) {
            queue(database, &grouping.groups[i]);
        }
    }
    HASH_CLEAR(hh, grouping.touched);
    free(grouping.groups);
    arena_free(&grouping.arena);
}

void rows_queue_batch(Database *database, const Batch *batch) {
    queue_in_groups(database, batch->removals, queue_removals);
    queue_in_groups(database, batch->puts, queue_puts);
    for (Deletion *deletion = batch->deletions; deletion; deletion = deletion->next) {
        queue_query(database, deletion->set ? VERB_AMEND : VERB_DELETE, deletion->query, deletion->set,
                    deletion->bindings);
        pipeline_count_changes(&database->pipeline, &deletion->row_count);
    }
}
