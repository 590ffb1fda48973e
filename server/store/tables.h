// A whole game's rows, whatever they mean, for copying it from one kind of store to another. A back end opens its
// Tables as one transaction.
#pragma once

#include "server/store/cells.h"

enum { SQL_NAME_SIZE = 64, PAGE_ROWS = 500 };

typedef struct Column {
    char name[SQL_NAME_SIZE];
    CellKind kind;
} Column;

// The first column is its key.
typedef struct Table {
    char name[SQL_NAME_SIZE];
    Column columns[COLUMNS_MAX];
    int column_count;
} Table;

typedef struct Layout {
    Table *tables;
    int count;
} Layout;

// At most PAGE_ROWS rows, one after another.
typedef struct Page {
    Cell *cells;
    int row_count;
} Page;

typedef struct Tables Tables;

// A back end's own struct begins with one.
struct Tables {
    // Those from that key on, in order. The page has room for them, and their bytes are copied into the arena.
    bool (*read)(Tables *tables, const Table *table, int64_t first_key, Page *page, Arena *arena, Problem *problem);
    bool (*write)(Tables *tables, const Table *table, Page page, Problem *problem);
    bool (*commit)(Tables *tables, Problem *problem);
    void (*close)(Tables *tables);
};

// Copies every row into empty tables, reads both sides again to compare each value, and only then commits. It adds the
// number of rows to `row_count`.
bool tables_copy(Layout layout, Tables *from, Tables *to, int64_t *row_count, Problem *problem);

// What was not committed is undone. `tables` may be NULL.
void tables_close(Tables *tables);

// For back ends. The first is "NAME, NAME, ...".
void table_append_columns(const Table *table, char *sql, size_t size);
Cell cell_keep(Arena *arena, Cell cell);
