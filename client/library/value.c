#include "client/library/value.h"

#include "client/json/json_wire.h"
#include "common/base/memory.h"
#include "proto/json_line.h"

#include <limits.h>

struct lw_value {
    Buffer json;  // with a terminator
    json_t *tree; // NULL until it is needed
    Arena lent;   // the strings that have been made for the caller
};

const char *lw_version(void) {
    return LANTERNWILD_VERSION;
}

static void terminate(Buffer *text) {
    buffer_append(text, (Bytes){(const uint8_t *)"", 1});
}

lw_value *value_of_text(Buffer json) {
    lw_value *value = NEW(lw_value);
    value->json = json;
    terminate(&value->json);
    return value;
}

lw_value *value_of_tree(json_t *tree) {
    Buffer json = {0};
    wire_append_json(&json, tree);
    json_decref(tree);
    return value_of_text(json);
}

size_t value_bytes(const lw_value *value) {
    return value->json.capacity;
}

static json_t *member_of(json_t *container, const char *key) {
    int64_t place = 0;
    if (json_is_array(container)) {
        return text_to_integer(key, 0, INT_MAX, &place) ? json_array_get(container, (size_t)place) : NULL;
    }
    return json_object_get(container, key);
}

static json_t *find(lw_value *value, const char *path) {
    if (!value || !path) {
        return NULL;
    }
    if (!value->tree) {
        value->tree = json_loads((const char *)value->json.data, JSON_DECODE_ANY, NULL);
    }
    json_t *part = value->tree;
    while (part && *path != '\0') {
        char key[128];
        size_t length = strcspn(path, ".");
        text_format(key, sizeof key, "%.*s", (int)length, path);
        part = length < sizeof key ? member_of(part, key) : NULL;
        path += length + (path[length] == '.');
    }
    return part;
}

// Frees the buffer.
static const char *lend(lw_value *value, Buffer *text) {
    const char *kept = arena_text(&value->lent, (const char *)text->data, text->length);
    buffer_free(text);
    return kept;
}

const char *lw_value_json(lw_value *value, const char *path) {
    if (value && path && path[0] == '\0') {
        return (const char *)value->json.data;
    }
    const json_t *part = find(value, path);
    if (!part) {
        return NULL;
    }
    Buffer json = {0};
    wire_append_json(&json, part);
    return lend(value, &json);
}

const char *lw_value_text(lw_value *value, const char *path) {
    const char *text = json_string_value(find(value, path));
    Buffer safe = {0};
    bool is_changed = false;
    for (const char *cursor = text ? text : ""; *cursor != '\0';) {
        const char *start = cursor;
        Rune rune = text_next(&cursor);
        bool is_kept = rune == '\n' || rune_is_safe(rune);
        buffer_append(&safe, is_kept ? (Bytes){(const uint8_t *)start, (size_t)(cursor - start)} : bytes_of_text("?"));
        is_changed |= !is_kept;
    }
    if (is_changed) {
        return lend(value, &safe);
    }
    buffer_free(&safe);
    return text ? text : "";
}

double lw_value_number(lw_value *value, const char *path) {
    const json_t *part = find(value, path);
    return json_is_true(part) ? 1 : json_number_value(part);
}

int lw_value_count(lw_value *value, const char *path) {
    return (int)json_array_size(find(value, path));
}

void lw_value_free(lw_value *value) {
    if (value) {
        buffer_free(&value->json);
        json_decref(value->tree);
        arena_free(&value->lent);
        free(value);
    }
}

bool lw_quote(char *out, size_t size, const char *text) {
    if (!out || size == 0) {
        return false;
    }
    Buffer json = {0};
    json_append_string(&json, text ? text : "");
    terminate(&json);
    bool fits = text && json.length <= size;
    memcpy(out, fits ? (const char *)json.data : "", fits ? json.length : 1);
    buffer_free(&json);
    return fits;
}
