#include "proto/json_line.h"

#include "common/base/text.h"

#include <inttypes.h>

static void put(Buffer *out, const char *text) {
    buffer_append(out, bytes_of_text(text));
}

static void put_string(Buffer *out, const char *text) {
    put(out, "\"");
    for (Rune rune = text_next(&text); rune != 0; rune = text_next(&text)) {
        char encoded[RUNE_SIZE];
        rune_encode(rune_is_safe(rune) ? rune : '?', encoded);
        put(out, rune == '"' || rune == '\\' ? "\\" : "");
        put(out, rune == '\n' ? "\\n" : encoded);
    }
    put(out, "\"");
}

static void put_object(Buffer *out, Message message);

static void put_item(Buffer *out, const Field *field, const void *item) {
    char number[32] = "";
    switch (field->kind) {
    case FIELD_BOOL: put(out, *(const bool *)item ? "true" : "false"); break;
    case FIELD_INT: text_format(number, sizeof number, "%d", *(const int *)item); break;
    case FIELD_LONG: text_format(number, sizeof number, "%" PRId64, *(const int64_t *)item); break;
    case FIELD_TENTHS: text_format(number, sizeof number, "%.1f", *(const int *)item / 10.0); break;
    case FIELD_WORD: put_string(out, words_at(field->words, *(const int *)item)); break;
    case FIELD_TEXT: put_string(out, *(const char *const *)item ? *(const char *const *)item : ""); break;
    case FIELD_CHARS: put_string(out, item); break;
    case FIELD_MESSAGE:
    case FIELD_TUPLE: put_object(out, (Message){field->message(), item}); break;
    case FIELD_OCTETS:
    case FIELD_BLOB: put(out, "null"); break;
    }
    put(out, number);
}

static void put_value(Buffer *out, const Field *field, const void *owner) {
    int count = 0;
    const char *items = field_items(field, owner, &count);
    put(out, field->shape != SHAPE_ONE ? "[" : "");
    for (int i = 0; i < count; i++) {
        put(out, i > 0 ? "," : "");
        put_item(out, field, items + (size_t)i * field->size);
    }
    put(out, field->shape != SHAPE_ONE ? "]" : "");
}

static void put_object(Buffer *out, Message message) {
    const char *separator = "";
    put(out, "{");
    for (const Field *field = message.type->fields; field < message.type->fields + message.type->field_count; field++) {
        if (field_is_present(field, message.value)) {
            put(out, separator);
            put_string(out, field->name);
            put(out, ":");
            put_value(out, field, message.value);
            separator = ",";
        }
    }
    put(out, "}");
}

void json_line_append(Buffer *out, Message message) {
    put_object(out, message);
    put(out, "\n");
}
