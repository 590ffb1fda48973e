// How a feature describes its records to the store, and how it asks for them. The store itself knows no kind of record.
//
// A record's plain fields are columns of its table. Its lists and nested structs are MessagePack in a column each,
// keyed by name, so no struct is ever written as it lies in memory. A new column needs a migration. A new field inside
// MessagePack does not if it is SPARSE, because older records then read as zero. Never change a stored name or word.
#pragma once

#include "common/fight/fight.h"
#include "proto/field.h"

typedef struct RecordType {
    const char *table;
    const MessageType *(*fields)(void); // the first is the id
    bool is_part;                       // it holds some columns of a row that exists already
    bool is_owned;                      // damage to it sets aside the player whose id is at `owner_offset`
    size_t owner_offset;
    void (*keep)(Arena *arena, void *record); // copies what the record points to; NULL if it points to nothing
} RecordType;

typedef struct Record {
    const RecordType *type;
    const void *value;
} Record;

// Pairs a pointer with Name_record, and compiles only when the pointer has that type.
#define RECORD_OF(Name, ...) ((Record){&Name##_record, (const Name *){__VA_ARGS__}})

int64_t record_id(Record record);

// 0 for a record that is shared, or nobody's.
PlayerId record_owner(Record record);

// Some rows of one table. It must be static, because a store may remember it by its address.
typedef struct RecordQuery {
    const RecordType *type;
    const char *where; // standard SQL, in which ?1 to ?4 stand for the bindings, in their order
    const char *order; // what follows ORDER BY, any LIMIT included; or NULL
} RecordQuery;

// A change to some columns of the rows that a query finds. It must be static too.
typedef struct Amendment {
    RecordQuery rows;
    const char *set; // what follows SET
} Amendment;

// A sweep deletes few rows at a time, so that no commit is long. This is the condition for that many of some rows.
enum { SWEEP_ROWS = 200 };
#define SWEEP_LIMIT " LIMIT 200"
#define SOME_OF(table, where) "id IN (SELECT id FROM " table " WHERE " where SWEEP_LIMIT ")"

typedef struct Bindings {
    int64_t number;
    const char *text;
    const char *other_text;
    int64_t other_number;
} Bindings;

typedef struct Rows {
    const void *items;
    int count;
} Rows;
