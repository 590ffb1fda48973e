// The value of one column in one row, as every back end stores it: how a record's fields become cells, and back.
#pragma once

#include "proto/frame.h"
#include "server/store/job.h"

typedef enum CellKind { CELL_NULL, CELL_INTEGER, CELL_TEXT, CELL_BLOB } CellKind;

// Its bytes are borrowed, and text has no terminator.
typedef struct Cell {
    CellKind kind;
    int64_t number;
    Bytes bytes;
} Cell;

enum { COLUMNS_MAX = 64 };

static inline Cell cell_integer(int64_t number) {
    return (Cell){.kind = CELL_INTEGER, .number = number};
}

static inline Cell cell_text(const char *text) {
    return text ? (Cell){.kind = CELL_TEXT, .bytes = bytes_of_text(text)} : (Cell){0};
}

static inline Cell cell_blob(Bytes bytes) {
    return (Cell){.kind = CELL_BLOB, .bytes = bytes};
}

bool cells_are_equal(Cell a, Cell b);

// What the field's column holds, when it is not NULL.
CellKind cell_kind_of(const Field *field);

// MessagePack is written into `scratch`, so the cell lasts until that is next used.
Cell cell_of_field(const Field *field, const void *record, Buffer *scratch);

// Fills a zeroed record from a cell for each of its fields. False for a damaged row, which is noted in the job.
bool cells_read_record(const Cell cells[], const RecordType *type, void *record, StoreJob *job, Unpacker *unpacker);
