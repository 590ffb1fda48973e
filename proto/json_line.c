#include "proto/json_line.h"

typedef enum Manner { FOR_HOST, AS_SENT } Manner;

static inline void put(Buffer *out, const char *text) {
    buffer_append(out, bytes_of_text(text));
}

// JSON escapes UTF-16 units, so a character beyond the first plane takes two.
void json_append_escape(Buffer *out, Rune rune) {
    enum { PLANE = 0x10000, HIGH_HALF = 0xD800, LOW_HALF = 0xDC00, HALVES = 0x400 };
    if (rune >= PLANE) {
        json_append_escape(out, HIGH_HALF + (rune - PLANE) / HALVES);
        rune = LOW_HALF + (rune - PLANE) % HALVES;
    }
    char escape[8];
    text_format(escape, sizeof escape, "\\u%04X", (unsigned)rune);
    put(out, escape);
}

// By hand, since printf would take most of the simulator's time.
void json_append_integer(Buffer *out, int64_t number) {
    uint8_t digits[20];
    size_t first = sizeof digits;
    uint64_t rest = number < 0 ? 0 - (uint64_t)number : (uint64_t)number;
    do {
        digits[--first] = (uint8_t)('0' + rest % 10);
        rest /= 10;
    } while (rest > 0);
    put(out, number < 0 ? "-" : "");
    buffer_append(out, (Bytes){digits + first, sizeof digits - first});
}

static void put_rune(Buffer *out, Rune rune, Manner manner) {
    enum { REPLACEMENT = 0xFFFD };
    char encoded[RUNE_SIZE];
    if (rune == '\n') {
        put(out, "\\n");
    } else if (rune_is_safe(rune)) {
        rune_encode(rune, encoded);
        put(out, rune == '"' || rune == '\\' ? "\\" : "");
        put(out, encoded);
    } else if (manner == FOR_HOST) {
        put(out, "?");
    } else {
        json_append_escape(out, rune == RUNE_INVALID ? REPLACEMENT : rune);
    }
}

static void put_string(Buffer *out, const char *text, Manner manner) {
    put(out, "\"");
    while (*text != '\0') {
        const char *plain = text;
        while (*text >= ' ' && *text <= '~' && *text != '"' && *text != '\\') {
            text++;
        }
        buffer_append(out, (Bytes){(const uint8_t *)plain, (size_t)(text - plain)});
        if (*text != '\0') {
            put_rune(out, text_next(&text), manner);
        }
    }
    put(out, "\"");
}

void json_append_string(Buffer *out, const char *text) {
    put_string(out, text, AS_SENT);
}

static void put_tenths(Buffer *out, int tenths) {
    int64_t size = tenths < 0 ? -(int64_t)tenths : tenths;
    put(out, tenths < 0 ? "-" : "");
    json_append_integer(out, size / 10);
    put(out, ".");
    json_append_integer(out, size % 10);
}

static void put_object(Buffer *out, Message message, Manner manner);
static void put_tuple(Buffer *out, Message tuple, Manner manner);

static void put_item(Buffer *out, const Field *field, const void *item, Manner manner) {
    switch (field->kind) {
    case FIELD_BOOL: put(out, *(const bool *)item ? "true" : "false"); break;
    case FIELD_INT: json_append_integer(out, *(const int *)item); break;
    case FIELD_LONG: json_append_integer(out, *(const int64_t *)item); break;
    case FIELD_TENTHS: put_tenths(out, *(const int *)item); break;
    case FIELD_WORD: put_string(out, words_at(field->words, *(const int *)item), manner); break;
    case FIELD_TEXT: put_string(out, *(const char *const *)item ? *(const char *const *)item : "", manner); break;
    case FIELD_CHARS: put_string(out, item, manner); break;
    case FIELD_MESSAGE: put_object(out, (Message){field->message(), item}, manner); break;
    case FIELD_TUPLE:
        (manner == AS_SENT ? put_tuple : put_object)(out, (Message){field->message(), item}, manner);
        break;
    case FIELD_OCTETS:
    case FIELD_BLOB: put(out, "null"); break;
    }
}

static void put_value(Buffer *out, const Field *field, const void *owner, Manner manner) {
    if (field->shape == SHAPE_ONE) {
        put_item(out, field, (const char *)owner + field->offset, manner);
        return;
    }
    int count = 0;
    const char *items = field_items(field, owner, &count);
    put(out, "[");
    for (int i = 0; i < count; i++) {
        put(out, i > 0 ? "," : "");
        put_item(out, field, items + (size_t)i * field->size, manner);
    }
    put(out, "]");
}

static void put_tuple(Buffer *out, Message tuple, Manner manner) {
    put(out, "[");
    for (int i = 0; i < tuple.type->field_count; i++) {
        put(out, i > 0 ? "," : "");
        put_value(out, &tuple.type->fields[i], tuple.value, manner);
    }
    put(out, "]");
}

static void put_object(Buffer *out, Message message, Manner manner) {
    bool is_first = true;
    put(out, "{");
    for (int i = 0; i < message.type->field_count; i++) {
        const Field *field = &message.type->fields[i];
        if (field_is_present(field, message.value)) {
            put(out, is_first ? "\"" : ",\"");
            buffer_append(out, (Bytes){(const uint8_t *)field->name, field->name_length});
            put(out, "\":");
            put_value(out, field, message.value, manner);
            is_first = false;
        }
    }
    put(out, "}");
}

void json_line_append(Buffer *out, Message message) {
    put_object(out, message, FOR_HOST);
    put(out, "\n");
}

void json_append_as_sent(Buffer *out, Message message) {
    put_object(out, message, AS_SENT);
}
