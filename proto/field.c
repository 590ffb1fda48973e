#include "proto/field.h"

#include "common/base/text.h"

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
            if (inner->presence == PRESENCE_REQUIRED ? field_holds_something(inner, item)
                                                     : field_is_present(inner, item)) {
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

static const Field *find_invalid(const Field *field, const char *item) {
    bool fits = true;
    switch (field->kind) {
    case FIELD_INT:
    case FIELD_TENTHS: fits = *(const int *)item >= field->lowest && *(const int *)item <= field->highest; break;
    case FIELD_LONG: fits = *(const int64_t *)item >= field->lowest && *(const int64_t *)item <= field->highest; break;
    case FIELD_WORD: fits = *(const int *)item >= 0 && *(const int *)item < field->words->count; break;
    case FIELD_CHARS: fits = memchr(item, '\0', field->size) && text_is_valid(item, strlen(item)); break;
    case FIELD_TEXT: {
        const char *text = *(const char *const *)item;
        fits = !text || ((int64_t)strlen(text) <= field->highest && text_is_valid(text, strlen(text)));
        break;
    }
    case FIELD_MESSAGE:
    case FIELD_TUPLE: return message_find_invalid_field((Message){field->message(), item});
    case FIELD_BOOL:
    case FIELD_OCTETS:
    case FIELD_BLOB: break;
    }
    return fits ? NULL : field;
}

const Field *message_find_invalid_field(Message message) {
    const Field *invalid = NULL;
    for (int i = 0; i < message.type->field_count && !invalid; i++) {
        const Field *field = &message.type->fields[i];
        if (!field_is_present(field, message.value)) {
            continue;
        }
        int count = 0;
        const char *items = field_items(field, message.value, &count);
        if (field->shape != SHAPE_ONE && count > field->count_max) {
            return field;
        }
        for (int item = 0; item < count && !invalid; item++) {
            invalid = find_invalid(field, items + (size_t)item * field->size);
        }
    }
    return invalid;
}
