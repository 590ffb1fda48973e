#include "proto/field.h"

#include <string.h>

const void *field_items(const Field *field, const void *owner, int *count) {
    const char *base = owner;
    const void *items = base + field->offset;
    *count = field->shape == SHAPE_FIXED ? field->count_max : 1;
    if (field->shape == SHAPE_LIST || field->shape == SHAPE_ARRAY) {
        memcpy(count, base + field->count_offset, sizeof *count);
    }
    if (field->shape == SHAPE_LIST) {
        memcpy(&items, base + field->offset, sizeof items);
    }
    return items;
}

static bool is_all_zero(const Field *field, const char *item) {
    if (field->kind == FIELD_MESSAGE || field->kind == FIELD_TUPLE) {
        // Field by field, because a struct's padding may hold anything.
        const MessageType *type = field->message();
        for (int i = 0; i < type->field_count; i++) {
            const Field *inner = &type->fields[i];
            if (inner->presence == PRESENCE_FLAGGED ? field_is_present(inner, item)
                                                    : field_holds_something(inner, item)) {
                return false;
            }
        }
        return true;
    }
    return item[0] == 0 && (field->kind == FIELD_CHARS || memcmp(item, item + 1, field->size - 1) == 0);
}

static inline bool is_zero(const Field *field, const char *item) {
    switch (field->kind) {
    case FIELD_BOOL: return !*(const bool *)item;
    case FIELD_INT:
    case FIELD_WORD: return *(const int *)item == 0;
    case FIELD_LONG: return *(const int64_t *)item == 0;
    case FIELD_TEXT: return *(const char *const *)item == NULL;
    default: return is_all_zero(field, item);
    }
}

bool field_holds_something(const Field *field, const void *owner) {
    if (field->applies) {
        return field->applies(owner);
    }
    if (field->shape == SHAPE_ONE) {
        return !is_zero(field, (const char *)owner + field->offset);
    }
    int count = 0;
    const char *items = field_items(field, owner, &count);
    if (field->shape == SHAPE_LIST || field->shape == SHAPE_ARRAY) {
        return count > 0;
    }
    for (int i = 0; i < count; i++) {
        if (!is_zero(field, items + (size_t)i * field->size)) {
            return true;
        }
    }
    return false;
}
