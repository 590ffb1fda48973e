#include "client/json/json_wire.h"

#include "common/base/text.h"
#include "proto/json_line.h"
#include "proto/net/files.h"

#include <errno.h>
#include <math.h>
#include <msgpack.h>
#include <string.h>

json_t *wire_text_to_json(Bytes text) {
    enum { REPLACEMENT = 0xFFFD };
    Buffer ended = {0};
    Buffer valid = {0};
    buffer_append(&ended, text);
    buffer_append(&ended, (Bytes){(const uint8_t *)"", 1});
    const char *cursor = (const char *)ended.data;
    for (const char *end = cursor + text.length; cursor < end;) {
        char encoded[RUNE_SIZE];
        Rune rune = RUNE_INVALID;
        if (*cursor == '\0') {
            cursor++;
        } else {
            rune = text_next(&cursor);
        }
        rune_encode(rune == RUNE_INVALID ? REPLACEMENT : rune, encoded);
        buffer_append(&valid, bytes_of_text(encoded));
    }
    json_t *string = json_stringn(valid.length > 0 ? (const char *)valid.data : "", valid.length);
    buffer_free(&ended);
    buffer_free(&valid);
    return string;
}

// Quoting a key that holds keys would double its length at each level, so a container is only named.
static json_t *key_to_json(const Packed *packed) {
    if (packed->type == MSGPACK_OBJECT_ARRAY || packed->type == MSGPACK_OBJECT_MAP) {
        return json_string(packed->type == MSGPACK_OBJECT_MAP ? "{...}" : "[...]");
    }
    json_t *key = wire_to_json(packed);
    if (json_is_string(key)) {
        return key;
    }
    char text[32];
    size_t length = json_dumpb(key, text, sizeof text, JSON_ENCODE_ANY);
    json_decref(key);
    return json_stringn(text, length);
}

static json_t *map_to_json(const msgpack_object_map *map) {
    json_t *object = json_object();
    for (uint32_t i = 0; i < map->size; i++) {
        json_t *key = key_to_json(&map->ptr[i].key);
        json_object_set_new(object, json_string_value(key), wire_to_json(&map->ptr[i].val));
        json_decref(key);
    }
    return object;
}

static json_t *array_to_json(const msgpack_object_array *items) {
    json_t *array = json_array();
    for (uint32_t i = 0; i < items->size; i++) {
        json_array_append_new(array, wire_to_json(&items->ptr[i]));
    }
    return array;
}

json_t *wire_to_json(const Packed *packed) {
    Bytes text;
    switch (packed->type) {
    case MSGPACK_OBJECT_BOOLEAN: return json_boolean(packed->via.boolean);
    case MSGPACK_OBJECT_NEGATIVE_INTEGER: return json_integer(packed->via.i64);
    case MSGPACK_OBJECT_POSITIVE_INTEGER:
        return packed->via.u64 <= INT64_MAX ? json_integer(packed->via.i64) : json_real((double)packed->via.u64);
    case MSGPACK_OBJECT_FLOAT32:
    case MSGPACK_OBJECT_FLOAT64: return isfinite(packed->via.f64) ? json_real(packed->via.f64) : json_null();
    case MSGPACK_OBJECT_ARRAY: return array_to_json(&packed->via.array);
    case MSGPACK_OBJECT_MAP: return map_to_json(&packed->via.map);
    default: return decode_bytes(packed, &text) ? wire_text_to_json(text) : json_null();
    }
}

static void pack(msgpack_packer *packer, json_t *value) {
    const char *key = NULL;
    json_t *member = NULL;
    switch (json_typeof(value)) {
    case JSON_OBJECT:
        msgpack_pack_map(packer, json_object_size(value));
        json_object_foreach(value, key, member) {
            msgpack_pack_str_with_body(packer, key, strlen(key));
            pack(packer, member);
        }
        break;
    case JSON_ARRAY:
        msgpack_pack_array(packer, json_array_size(value));
        for (size_t i = 0; i < json_array_size(value); i++) {
            pack(packer, json_array_get(value, i));
        }
        break;
    case JSON_STRING: msgpack_pack_str_with_body(packer, json_string_value(value), json_string_length(value)); break;
    case JSON_INTEGER: msgpack_pack_int64(packer, json_integer_value(value)); break;
    case JSON_REAL: msgpack_pack_double(packer, json_real_value(value)); break;
    case JSON_TRUE: msgpack_pack_true(packer); break;
    case JSON_FALSE: msgpack_pack_false(packer); break;
    case JSON_NULL: msgpack_pack_nil(packer); break;
    }
}

void wire_from_json(Buffer *out, json_t *value) {
    msgpack_sbuffer packed = {0};
    pack(&(msgpack_packer){&packed, msgpack_sbuffer_write}, value);
    buffer_append(out, (Bytes){(const uint8_t *)packed.data, packed.size});
    msgpack_sbuffer_destroy(&packed);
}

// Fifteen digits show 5.4 as it was meant, but some numbers need all seventeen. The caller frees the text.
static char *dump_briefly(const json_t *value) {
    char *text = json_dumps(value, JSON_COMPACT | JSON_ENCODE_ANY | JSON_REAL_PRECISION(15));
    if (json_is_integer(value)) {
        return text;
    }
    json_t *read_back = json_loads(text, JSON_DECODE_ANY, NULL);
    if (!json_equal(value, read_back)) {
        free(text);
        text = json_dumps(value, JSON_COMPACT | JSON_ENCODE_ANY);
    }
    json_decref(read_back);
    return text;
}

void wire_append_json(Buffer *out, const json_t *value) {
    char *text = value ? dump_briefly(value) : NULL;
    // jansson leaves DEL, the C1 controls and the direction marks bare. They can stand only within a string.
    for (const char *cursor = text ? text : "null"; *cursor != '\0';) {
        const char *start = cursor;
        Rune rune = text_next(&cursor);
        if (rune_is_safe(rune)) {
            buffer_append(out, (Bytes){(const uint8_t *)start, (size_t)(cursor - start)});
        } else {
            json_append_escape(out, rune);
        }
    }
    free(text);
}

int wire_print_line(int fd, json_t *value) {
    if (!value) {
        return ENOMEM;
    }
    Buffer line = {0};
    wire_append_json(&line, value);
    buffer_append(&line, bytes_of_text("\n"));
    int error = file_write_all(fd, buffer_bytes(&line));
    buffer_free(&line);
    json_decref(value);
    return error;
}
