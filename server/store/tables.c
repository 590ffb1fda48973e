#include "server/store/tables.h"

#include "common/base/text.h"

#include <inttypes.h>

void table_append_columns(const Table *table, char *sql, size_t size) {
    for (int i = 0; i < table->column_count; i++) {
        text_append(sql, size, "%s%s", i > 0 ? ", " : "", table->columns[i].name);
    }
}

Cell cell_keep(Arena *arena, Cell cell) {
    cell.bytes = cell.bytes.length > 0 ? arena_bytes(arena, cell.bytes) : (Bytes){0};
    return cell;
}

typedef struct Copying {
    Tables *from;
    Tables *to;
    const Table *table;
    int64_t first_key; // of the page in hand
    Arena arena;       // holds that page
    int64_t row_count;
    Problem *problem;
} Copying;

static bool read_page(Copying *copying, Tables *tables, Page *page) {
    *page = (Page){ARENA_ARRAY(&copying->arena, Cell, PAGE_ROWS * copying->table->column_count), 0};
    return tables->read(tables, copying->table, copying->first_key, page, &copying->arena, copying->problem);
}

static bool fail_at(const Copying *copying, Page page, int index, const char *fault) {
    const Table *table = copying->table;
    int column = index % table->column_count;
    return FAIL(copying->problem, "In row %" PRId64 " of %s, '%s' %s.", page.cells[index - column].number, table->name,
                table->columns[column].name, fault);
}

// SQLite lets a column hold any kind of value.
static bool write_page(Copying *copying, Page page) {
    const Table *table = copying->table;
    for (int i = 0; i < page.row_count * table->column_count; i++) {
        if (page.cells[i].kind != CELL_NULL && page.cells[i].kind != table->columns[i % table->column_count].kind) {
            return fail_at(copying, page, i, "is damaged: it holds the wrong kind of value");
        }
    }
    copying->row_count += page.row_count;
    return page.row_count == 0 || copying->to->write(copying->to, table, page, copying->problem);
}

static bool compare_page(Copying *copying, Page page) {
    Page copy;
    if (!read_page(copying, copying->to, &copy)) {
        return false;
    }
    if (copy.row_count != page.row_count) {
        return FAIL(copying->problem, "The copy of %s has the wrong number of rows.", copying->table->name);
    }
    for (int i = 0; i < page.row_count * copying->table->column_count; i++) {
        if (!cells_are_equal(page.cells[i], copy.cells[i])) {
            return fail_at(copying, page, i, "did not read back as it was written");
        }
    }
    return true;
}

static bool visit_pages(Copying *copying, bool (*visit)(Copying *copying, Page page)) {
    copying->first_key = INT64_MIN;
    for (;;) {
        Page page;
        arena_clear(&copying->arena);
        if (!read_page(copying, copying->from, &page) || !visit(copying, page)) {
            return false;
        }
        int64_t last_key = page.cells[(ptrdiff_t)(PAGE_ROWS - 1) * copying->table->column_count].number;
        if (page.row_count < PAGE_ROWS || last_key == INT64_MAX) {
            return true;
        }
        copying->first_key = last_key + 1;
    }
}

bool tables_copy(Layout layout, Tables *from, Tables *to, int64_t *row_count, Problem *problem) {
    Copying copying = {.from = from, .to = to, .problem = problem};
    bool is_copied = true;
    for (int i = 0; is_copied && i < layout.count; i++) {
        copying.table = &layout.tables[i];
        is_copied = visit_pages(&copying, write_page) && visit_pages(&copying, compare_page);
    }
    arena_free(&copying.arena);
    *row_count += copying.row_count;
    return is_copied && to->commit(to, problem);
}

void tables_close(Tables *tables) {
    if (tables) {
        tables->close(tables);
    }
}
