// What the protocol promises, as lines of `SUBJECT FACT VALUE`, and whether one set of such lines keeps another.
//
// A subject is `method:NAME`, `event:NAME`, `error:CODE`, or a type or field as clients send it (`in:Type.field`) or
// receive it (`out:Type.field`). The two directions differ: a client must never have to send more, nor get less.
#pragma once

#include "tests/unit/proto/documents.h"

#include <inttypes.h>

enum { PROMISES_MAX = 32768, PROMISE_SIZE = 256 };

typedef struct Promises {
    const char *lines[PROMISES_MAX];
    int count;
} Promises;

typedef struct Tables {
    Method methods[METHOD_COUNT];
    EventRow events[EVENT_COUNT];
    ErrorRow errors[ERROR_COUNT];
    int method_count;
    int event_count;
    int error_count;
    const MessageType *substitute; // stands in for the type of the same name
} Tables;

static inline Tables real_tables(void) {
    Tables tables = {.method_count = METHOD_COUNT, .event_count = EVENT_COUNT, .error_count = ERROR_COUNT};
    memcpy(tables.methods, methods, sizeof methods);
    memcpy(tables.events, events, sizeof events);
    memcpy(tables.errors, errors, sizeof errors);
    return tables;
}

__attribute__((format(printf, 2, 3))) static inline void promise(Promises *promises, const char *format, ...) {
    char line[PROMISE_SIZE];
    va_list values;
    va_start(values, format);
    text_format_list(line, sizeof line, format, values);
    va_end(values);
    assert_true(promises->count < PROMISES_MAX && strlen(line) < sizeof line - 1);
    promises->lines[promises->count++] = arena_text(test_arena(), line, strlen(line));
}

static inline const MessageType *type_in(const Tables *tables, const MessageType *type) {
    return tables->substitute && text_equal(tables->substitute->name, type->name) ? tables->substitute : type;
}

// The whole list is one fact, so that a new required field breaks it too.
static inline void promise_requirements(Promises *promises, const char *subject, const MessageType *type) {
    char names[PROMISE_SIZE] = "";
    for (const Field *field = type->fields; field && field < type->fields + type->field_count; field++) {
        if (field->presence == PRESENCE_REQUIRED) {
            text_append(names, sizeof names, " %s", field->name);
        }
    }
    promise(promises, "%s requires%s", subject, names);
}

static inline void promise_values(Promises *promises, const char *subject, const Field *field) {
    promise(promises, "%s is %s%s%s%s", subject, field->shape == SHAPE_ONE ? "" : "array of ",
            schema_kind_name(field->kind), field->message ? " " : "", field->message ? field->message()->name : "");
    if (field->shape != SHAPE_ONE) {
        promise(promises, "%s max_items %d", subject, field->count_max);
    }
    if (field->kind == FIELD_TEXT) {
        promise(promises, "%s max_bytes %" PRId64, subject, field->highest);
    } else if (field->kind == FIELD_INT || field->kind == FIELD_LONG || field->kind == FIELD_TENTHS) {
        const char *unit = field->kind == FIELD_TENTHS ? "_tenths" : "";
        promise(promises, "%s min%s %" PRId64, subject, unit, field->lowest);
        promise(promises, "%s max%s %" PRId64, subject, unit, field->highest);
    }
    for (int i = 0; field->words && i < field->words->count; i++) {
        promise(promises, "%s word %s", subject, words_at(field->words, i));
    }
}

typedef enum Way { WAY_IN, WAY_OUT } Way;

static inline void promise_type(Promises *promises, const Tables *tables, Way way, const MessageType *type,
                                FieldKind kind) {
    const char *prefix = way == WAY_IN ? "in" : "out";
    char subject[PROMISE_SIZE];
    type = type_in(tables, type);
    for (int i = 0; i < type->field_count; i++) {
        const Field *field = &type->fields[i];
        text_format(subject, sizeof subject, "%s:%s.%s", prefix, type->name, field->name);
        promise_values(promises, subject, field);
        if (way == WAY_OUT && field->presence == PRESENCE_REQUIRED) {
            promise(promises, "%s always", subject);
        }
        if (kind == FIELD_TUPLE) {
            promise(promises, "%s place %d", subject, i);
        }
        if (field->message) {
            promise_type(promises, tables, way, field->message(), field->kind);
        }
    }
    if (way == WAY_IN && type->field_count > 0) {
        text_format(subject, sizeof subject, "in:%s", type->name);
        promise_requirements(promises, subject, type);
    }
}

// An empty map promises nothing, so it may become any type.
static inline void promise_body(Promises *promises, const Tables *tables, const char *subject, const char *part,
                                Way way, const MessageType *type) {
    if (type != Empty_type()) {
        promise(promises, "%s %s %s", subject, part, type->name);
        promise_type(promises, tables, way, type, FIELD_MESSAGE);
    }
}

static inline void promise_method(Promises *promises, const Tables *tables, const Method *method) {
    char subject[PROMISE_SIZE];
    text_format(subject, sizeof subject, "method:%s", method->name);
    promise(promises, "%s access %s", subject, words_at(&access_words, (int)method->access));
    if (method_takes_op(method)) {
        promise(promises, "%s takes_op", subject);
    }
    promise_requirements(promises, subject, type_in(tables, method->params()));
    promise_body(promises, tables, subject, "params", WAY_IN, method->params());
    promise_body(promises, tables, subject, "result", WAY_OUT, method->result());
}

static inline int compare_lines(const void *a, const void *b) {
    return strcmp(*(const Text *)a, *(const Text *)b);
}

// Sorted, and each line once.
static inline Promises *promises_of(const Tables *tables) {
    Promises *promises = ARENA_ARRAY(test_arena(), Promises, 1);
    promise_type(promises, tables, WAY_IN, Envelope_type(), FIELD_MESSAGE);
    promise_type(promises, tables, WAY_OUT, ErrorBody_type(), FIELD_MESSAGE);
    for (int i = 0; i < tables->method_count; i++) {
        promise_method(promises, tables, &tables->methods[i]);
    }
    for (int i = 0; i < tables->event_count; i++) {
        char subject[PROMISE_SIZE];
        text_format(subject, sizeof subject, "event:%s", tables->events[i].name);
        promise(promises, "%s exists", subject);
        promise_body(promises, tables, subject, "params", WAY_OUT, tables->events[i].params());
    }
    for (int i = 0; i < tables->error_count; i++) {
        promise(promises, "error:%s exists", tables->errors[i].code);
    }
    qsort((void *)promises->lines, (size_t)promises->count, sizeof(Text), compare_lines);
    int kept = 1;
    for (int i = 1; i < promises->count; i++) {
        if (!text_equal(promises->lines[i], promises->lines[kept - 1])) {
            promises->lines[kept++] = promises->lines[i];
        }
    }
    promises->count = kept;
    return promises;
}

// Each list has a space before each name.
static inline bool has_every_name(const char *list, const char *names) {
    char spaced[PROMISE_SIZE];
    char name[PROMISE_SIZE];
    text_format(spaced, sizeof spaced, "%s ", list);
    for (int length = 0; *names != '\0'; names += length) {
        length = 1 + (int)strcspn(names + 1, " ");
        text_format(name, sizeof name, "%.*s ", length, names);
        if (!strstr(spaced, name)) {
            return false;
        }
    }
    return true;
}

// Whether `now` is the same fact as `old`, with a value that is at least as generous.
static inline bool is_loosened(const char *old, const char *now) {
    const char *fact = old + strcspn(old, " ") + 1;
    size_t value_at = (size_t)(fact - old) + strcspn(fact, " ");
    if (strncmp(old, now, value_at) != 0 || (now[value_at] != ' ' && now[value_at] != '\0')) {
        return false;
    }
    long long was = strtoll(old + value_at, NULL, 10);
    long long is = strtoll(now + value_at, NULL, 10);
    return (strncmp(fact, "min", strlen("min")) == 0 && is <= was) ||
           (strncmp(fact, "max", strlen("max")) == 0 && is >= was) ||
           (strncmp(fact, "requires", strlen("requires")) == 0 && has_every_name(old + value_at, now + value_at));
}

// The old promises that no longer hold, one on each line.
static inline const char *broken_promises(const Promises *old, const Promises *now) {
    char *broken = arena_zeroed(test_arena(), DOCUMENT_BYTES_MAX);
    for (int i = 0; i < old->count; i++) {
        bool is_kept = bsearch((const void *)&old->lines[i], (const void *)now->lines, (size_t)now->count, sizeof(Text),
                               compare_lines) != NULL;
        for (int k = 0; k < now->count && !is_kept; k++) {
            is_kept = is_loosened(old->lines[i], now->lines[k]);
        }
        if (!is_kept) {
            text_append(broken, DOCUMENT_BYTES_MAX, "%s\n", old->lines[i]);
        }
    }
    return broken;
}
