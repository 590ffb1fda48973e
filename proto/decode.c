#include "proto/codec.h"

#include "common/base/text.h"

#include <inttypes.h>
#include <math.h>
#include <msgpack.h>
#include <string.h>

typedef enum Decoded { DECODED, DECODED_UNKNOWN_WORD, DECODED_BADLY } Decoded;

// The way down to the value being read, so that a refusal can name it.
typedef struct Path {
    const struct Path *parent;
    const Field *field;
} Path;

static void spell_path(const Path *path, char *out, size_t size) {
    if (path->parent) {
        spell_path(path->parent, out, size);
    }
    text_append(out, size, "%s%s", path->parent ? "." : "", path->field->name);
}

__attribute__((format(printf, 3, 4))) static Decoded refuse(const Decoding *decoding, const Path *path,
                                                            const char *format, ...) {
    char name[128] = "";
    char cause[PROBLEM_SIZE];
    if (path) {
        spell_path(path, name, sizeof name);
    }
    va_list arguments;
    va_start(arguments, format);
    text_format_list(cause, sizeof cause, format, arguments);
    va_end(arguments);
    problem_set(decoding->problem, "'%s' %s.", path ? name : "params", cause);
    return DECODED_BADLY;
}

static bool is_float(const Packed *packed) {
    return packed->type == MSGPACK_OBJECT_FLOAT32 || packed->type == MSGPACK_OBJECT_FLOAT64;
}

bool decode_integer(const Packed *packed, int64_t *value) {
    if (packed->type == MSGPACK_OBJECT_NEGATIVE_INTEGER ||
        (packed->type == MSGPACK_OBJECT_POSITIVE_INTEGER && packed->via.u64 <= INT64_MAX)) {
        *value = packed->via.i64;
        return true;
    }
    // Languages with one number type send whole numbers as floats.
    if (is_float(packed) && fabs(packed->via.f64) <= 0x1p53 && trunc(packed->via.f64) == packed->via.f64) {
        *value = (int64_t)packed->via.f64;
        return true;
    }
    return false;
}

bool decode_bytes(const Packed *packed, Bytes *bytes) {
    if (packed->type == MSGPACK_OBJECT_STR) {
        *bytes = (Bytes){(const uint8_t *)packed->via.str.ptr, packed->via.str.size};
    } else if (packed->type == MSGPACK_OBJECT_BIN) {
        *bytes = (Bytes){(const uint8_t *)packed->via.bin.ptr, packed->via.bin.size};
    } else {
        return false;
    }
    return true;
}

static Decoded read_integer(const Packed *packed, const Path *path, void *item, const Decoding *decoding) {
    const Field *field = path->field;
    int64_t value = 0;
    if (!decode_integer(packed, &value) || value < field->lowest || value > field->highest) {
        return refuse(decoding, path, "must be a whole number from %" PRId64 " to %" PRId64, field->lowest,
                      field->highest);
    }
    if (field->kind == FIELD_LONG) {
        *(int64_t *)item = value;
    } else {
        *(int *)item = (int)value;
    }
    return DECODED;
}

static Decoded read_tenths(const Packed *packed, const Path *path, int *item, const Decoding *decoding) {
    int64_t whole = 0;
    double tenths = is_float(packed) ? round(packed->via.f64 * 10) : NAN;
    if (decode_integer(packed, &whole)) {
        tenths = (double)whole * 10;
    }
    if (!(tenths >= (double)path->field->lowest && tenths <= (double)path->field->highest)) {
        return refuse(decoding, path, "must be a number from %.1f to %.1f", (double)path->field->lowest / 10,
                      (double)path->field->highest / 10);
    }
    *item = (int)tenths;
    return DECODED;
}

static Decoded read_word(const Packed *packed, const Path *path, int *item, const Decoding *decoding) {
    Bytes text = {0};
    bool is_text = decode_bytes(packed, &text);
    int value = is_text ? words_find(path->field->words, (const char *)text.data, text.length) : WORD_UNKNOWN;
    if (value == WORD_UNKNOWN) {
        refuse(decoding, path, "must be %s", words_listed(path->field->words).text);
        return is_text ? DECODED_UNKNOWN_WORD : DECODED_BADLY;
    }
    *item = value;
    return DECODED;
}

static void fill_array(void *item, const Field *field, Bytes bytes) {
    memset(item, 0, field->size);
    if (bytes.length > 0) {
        memcpy(item, bytes.data, bytes.length);
    }
}

static Decoded read_text(const Packed *packed, const Path *path, void *item, const Decoding *decoding) {
    const Field *field = path->field;
    size_t length_max = field->kind == FIELD_CHARS ? field->size - 1 : (size_t)field->highest;
    Bytes text = {0};
    if (!decode_bytes(packed, &text)) {
        return refuse(decoding, path, "must be a string");
    }
    if (text.length > length_max) {
        return refuse(decoding, path, "is too long: the limit is %zu bytes", length_max);
    }
    if (!text_is_valid((const char *)text.data, text.length)) {
        return refuse(decoding, path, "must be valid UTF-8, without NUL");
    }
    if (field->kind == FIELD_TEXT) {
        *(const char **)item = arena_text(decoding->arena, (const char *)text.data, text.length);
    } else {
        fill_array(item, field, text);
    }
    return DECODED;
}

static Decoded read_binary(const Packed *packed, const Path *path, void *item, const Decoding *decoding) {
    Bytes bytes = {0};
    if (!decode_bytes(packed, &bytes) || (path->field->kind == FIELD_OCTETS && bytes.length > path->field->size)) {
        return refuse(decoding, path, "must be binary, within its size");
    }
    if (path->field->kind == FIELD_BLOB) {
        const char *copy = arena_text(decoding->arena, (const char *)bytes.data, bytes.length);
        *(Bytes *)item = (Bytes){(const uint8_t *)copy, bytes.length};
    } else {
        fill_array(item, path->field, bytes);
    }
    return DECODED;
}

static Decoded read_field(const Packed *packed, const Path *path, char *owner, const Decoding *decoding);

static bool is_absent(const Packed *packed) {
    return !packed || packed->type == MSGPACK_OBJECT_NIL;
}

// Of duplicate keys the last counts, as in most languages' maps.
static const Packed *find_entry(const Packed *map, const Field *field) {
    size_t length = field->name_length;
    for (uint32_t i = map ? map->via.map.size : 0; i > 0; i--) {
        const msgpack_object_kv *entry = &map->via.map.ptr[i - 1];
        Bytes key = {0};
        if (decode_bytes(&entry->key, &key) && key.length == length && memcmp(key.data, field->name, length) == 0) {
            return &entry->val;
        }
    }
    return NULL;
}

static Decoded read_message(const Packed *packed, const Path *path, MessageSlot slot, const Decoding *decoding) {
    if (is_absent(packed) || (packed->type == MSGPACK_OBJECT_ARRAY && packed->via.array.size == 0)) {
        packed = NULL;
    } else if (packed->type != MSGPACK_OBJECT_MAP) {
        return refuse(decoding, path, "must be a map");
    }
    for (int i = 0; i < slot.type->field_count; i++) {
        const Field *field = &slot.type->fields[i];
        Decoded decoded = read_field(find_entry(packed, field), &(Path){path, field}, slot.value, decoding);
        if (decoded != DECODED) {
            return decoded;
        }
    }
    return DECODED;
}

// A tuple may grow at its end, so extra items are ignored.
static Decoded read_tuple(const Packed *packed, const Path *path, MessageSlot slot, const Decoding *decoding) {
    if (packed->type != MSGPACK_OBJECT_ARRAY) {
        return refuse(decoding, path, "must be an array");
    }
    Decoded decoded = DECODED;
    for (int i = 0; i < slot.type->field_count && decoded == DECODED; i++) {
        const Packed *item = (uint32_t)i < packed->via.array.size ? &packed->via.array.ptr[i] : NULL;
        decoded = read_field(item, &(Path){path, &slot.type->fields[i]}, slot.value, decoding);
    }
    return decoded;
}

static Decoded read_item(const Packed *packed, const Path *path, void *item, const Decoding *decoding) {
    switch (path->field->kind) {
    case FIELD_BOOL:
        if (packed->type != MSGPACK_OBJECT_BOOLEAN) {
            return refuse(decoding, path, "must be true or false");
        }
        *(bool *)item = packed->via.boolean;
        return DECODED;
    case FIELD_INT:
    case FIELD_LONG: return read_integer(packed, path, item, decoding);
    case FIELD_TENTHS: return read_tenths(packed, path, item, decoding);
    case FIELD_WORD: return read_word(packed, path, item, decoding);
    case FIELD_TEXT:
    case FIELD_CHARS: return read_text(packed, path, item, decoding);
    case FIELD_OCTETS:
    case FIELD_BLOB: return read_binary(packed, path, item, decoding);
    case FIELD_MESSAGE: return read_message(packed, path, (MessageSlot){path->field->message(), item}, decoding);
    case FIELD_TUPLE: return read_tuple(packed, path, (MessageSlot){path->field->message(), item}, decoding);
    }
    return DECODED_BADLY;
}

static bool is_spared(Decoded decoded, const Decoding *decoding) {
    return decoded == DECODED_UNKNOWN_WORD && decoding->strictness == DECODE_TOLERANT;
}

static Decoded read_items(const Packed *packed, const Path *path, char *owner, const Decoding *decoding) {
    const Field *field = path->field;
    if (packed->type != MSGPACK_OBJECT_ARRAY || packed->via.array.size > (uint32_t)field->count_max) {
        return refuse(decoding, path, "must be an array of at most %d items", field->count_max);
    }
    char *items = owner + field->offset;
    if (field->shape == SHAPE_LIST) {
        items = arena_zeroed(decoding->arena, packed->via.array.size * field->size);
        memcpy(owner + field->offset, &items, sizeof items);
    }
    int count = 0;
    for (uint32_t i = 0; i < packed->via.array.size; i++) {
        char *item = items + (size_t)count * field->size;
        Decoded decoded = read_item(&packed->via.array.ptr[i], path, item, decoding);
        if (decoded == DECODED) {
            count++;
        } else if (is_spared(decoded, decoding)) {
            memset(item, 0, field->size);
        } else {
            return decoded;
        }
    }
    if (field->shape != SHAPE_FIXED) {
        memcpy(owner + field->count_offset, &count, sizeof count);
    }
    return DECODED;
}

static Decoded read_field(const Packed *packed, const Path *path, char *owner, const Decoding *decoding) {
    const Field *field = path->field;
    if (is_absent(packed)) {
        return field->presence == PRESENCE_REQUIRED ? refuse(decoding, path, "is missing") : DECODED;
    }
    Decoded decoded = field->shape == SHAPE_ONE ? read_item(packed, path, owner + field->offset, decoding)
                                                : read_items(packed, path, owner, decoding);
    if (decoded == DECODED && field->presence == PRESENCE_FLAGGED) {
        *(bool *)(owner + field->flag_offset) = true;
    }
    if (is_spared(decoded, decoding) && field->presence != PRESENCE_REQUIRED) {
        memset(owner + field->offset, 0, field->size);
        return DECODED;
    }
    return decoded;
}

bool decode_message(const Packed *packed, MessageSlot slot, Decoding decoding) {
    memset(slot.value, 0, slot.type->size);
    return read_message(packed, NULL, slot, &decoding) == DECODED;
}

bool decode_field(const Packed *packed, const Field *field, void *owner, Decoding decoding) {
    return read_field(packed, &(Path){NULL, field}, owner, &decoding) == DECODED;
}
