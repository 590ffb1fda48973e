#include "server/store/cells.h"

#include <inttypes.h>
#include <msgpack.h>

bool cells_are_equal(Cell a, Cell b) {
    return a.kind == b.kind && a.number == b.number && a.bytes.length == b.bytes.length &&
           (a.bytes.length == 0 || memcmp(a.bytes.data, b.bytes.data, a.bytes.length) == 0);
}

static bool is_packed(const Field *field) {
    return field->shape != SHAPE_ONE || field->kind == FIELD_MESSAGE || field->kind == FIELD_TUPLE ||
           field->kind == FIELD_OCTETS;
}

CellKind cell_kind_of(const Field *field) {
    if (is_packed(field) || field->kind == FIELD_BLOB) {
        return CELL_BLOB;
    }
    return field->kind == FIELD_WORD || field->kind == FIELD_CHARS || field->kind == FIELD_TEXT ? CELL_TEXT
                                                                                                : CELL_INTEGER;
}

Cell cell_of_field(const Field *field, const void *record, Buffer *scratch) {
    const void *item = (const char *)record + field->offset;
    bool may_be_null = field->presence == PRESENCE_FLAGGED || is_packed(field);
    if (may_be_null && !field_is_present(field, record)) {
        return (Cell){0};
    }
    if (is_packed(field)) {
        scratch->length = 0;
        encode_field(scratch, field, record);
        return cell_blob(buffer_bytes(scratch));
    }
    switch (field->kind) {
    case FIELD_BOOL: return cell_integer(*(const bool *)item);
    case FIELD_LONG: return cell_integer(*(const int64_t *)item);
    case FIELD_WORD: return cell_text(words_at(field->words, *(const int *)item));
    case FIELD_CHARS: return cell_text(item);
    case FIELD_TEXT: return cell_text(*(const char *const *)item ? *(const char *const *)item : "");
    case FIELD_BLOB: return cell_blob(*(const Bytes *)item);
    default: assert(field->kind == FIELD_INT); return cell_integer(*(const int *)item);
    }
}

// A cell goes through the protocol's decoder, so a damaged value is caught by the same ranges.
static bool read_cell(Cell cell, const Field *field, void *record, Unpacker *unpacker, Decoding decoding) {
    if (cell.kind == CELL_NULL) {
        return decode_field(NULL, field, record, decoding);
    }
    if (cell.kind == CELL_INTEGER) {
        Packed number = {.type = MSGPACK_OBJECT_NEGATIVE_INTEGER, .via.i64 = cell.number};
        Packed flag = {.type = MSGPACK_OBJECT_BOOLEAN, .via.boolean = cell.number != 0};
        return decode_field(field->kind == FIELD_BOOL ? &flag : &number, field, record, decoding);
    }
    Bytes bytes = cell.bytes;
    if (!is_packed(field)) {
        Packed text = {.type = MSGPACK_OBJECT_BIN, .via.bin = {(uint32_t)bytes.length, (const char *)bytes.data}};
        return decode_field(&text, field, record, decoding);
    }
    size_t length = 0;
    bool is_whole = frame_scan(bytes, bytes.length, &length) == FRAME_WHOLE;
    const Packed *packed = is_whole ? unpacker_read(unpacker, bytes) : NULL;
    return packed ? decode_field(packed, field, record, decoding)
                  : FAIL(decoding.problem, "'%s' is not MessagePack.", field->name);
}

// Reads every cell that it can, so that even a damaged record says whose it is.
bool cells_read_record(const Cell cells[], const RecordType *type, void *record, StoreJob *job, Unpacker *unpacker) {
    const MessageType *table = type->fields();
    Problem problem;
    bool is_whole = true;
    for (int i = 0; i < table->field_count; i++) {
        is_whole &= read_cell(cells[i], &table->fields[i], record, unpacker,
                              (Decoding){.arena = &job->arena, .problem = &problem});
    }
    if (!is_whole) {
        problem_set(&problem, "in row %" PRId64 " of %s, %s", cells[0].number, type->table, problem.text);
        store_job_note_damage(job, record_owner((Record){type, record}), &problem);
    }
    return is_whole;
}
