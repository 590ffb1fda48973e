#include "proto/schema.h"

#include <assert.h>

enum { TYPES_MAX = 256 };

typedef struct TypeList {
    Arena *arena;
    TypeSchema *types;
    int count;
} TypeList;

static const char *describe_type(TypeList *list, const MessageType *type);

const char *schema_kind_name(FieldKind kind) {
    static const char *const kind_names[] = {
        [FIELD_BOOL] = "boolean", [FIELD_INT] = "integer", [FIELD_LONG] = "integer", [FIELD_TENTHS] = "number",
        [FIELD_WORD] = "word",    [FIELD_TEXT] = "string", [FIELD_MESSAGE] = "map",  [FIELD_TUPLE] = "tuple",
    };
    assert(kind_names[kind]);
    return kind_names[kind];
}

static FieldSchema describe_field(TypeList *list, const Field *field) {
    bool is_ranged = field->kind == FIELD_INT;
    return (FieldSchema){
        .name = field->name,
        .type = schema_kind_name(field->kind),
        .required = field->presence == PRESENCE_REQUIRED,
        .since = field->since > 0 ? field->since : 1,
        .about = field->about,
        .max_items = field->count_max,
        .max_bytes = field->kind == FIELD_TEXT ? (int)field->highest : 0,
        .has_min = is_ranged,
        .min = is_ranged ? (int)field->lowest : 0,
        .has_max = is_ranged,
        .max = is_ranged ? (int)field->highest : 0,
        .words = field->words ? field->words->list : NULL,
        .words_count = field->words ? field->words->count : 0,
        .of = field->message ? describe_type(list, field->message()) : NULL,
    };
}

// Lists the type once, with all that it uses, and returns its name.
static const char *describe_type(TypeList *list, const MessageType *type) {
    for (int i = 0; i < list->count; i++) {
        if (list->types[i].name == type->name) {
            return type->name;
        }
    }
    assert(list->count < TYPES_MAX);
    FieldSchema *fields = ARENA_ARRAY(list->arena, FieldSchema, type->field_count);
    list->types[list->count++] = (TypeSchema){type->name, fields, type->field_count};
    for (int i = 0; i < type->field_count; i++) {
        fields[i] = describe_field(list, &type->fields[i]);
    }
    return type->name;
}

Schema schema_describe(Arena *arena) {
    TypeList list = {.arena = arena, .types = ARENA_ARRAY(arena, TypeSchema, TYPES_MAX)};
    MethodSchema *method_list = ARENA_ARRAY(arena, MethodSchema, METHOD_COUNT);
    EventSchema *event_list = ARENA_ARRAY(arena, EventSchema, EVENT_COUNT);
    ErrorSchema *error_list = ARENA_ARRAY(arena, ErrorSchema, ERROR_COUNT);
    describe_type(&list, Envelope_type());
    describe_type(&list, ErrorBody_type());

    int method_count = 0;
    for (const Method *method = methods; method < methods + METHOD_COUNT; method++) {
        if (method->access != ACCESS_ADMIN) {
            MethodSchema *entry = &method_list[method_count++];
            *entry = (MethodSchema){.name = method->name,
                                    .about = method->about,
                                    .access = words_at(&access_words, (int)method->access),
                                    .takes_op = method_takes_op(method)};
            entry->params = describe_type(&list, method->params());
            entry->result = describe_type(&list, method->result());
        }
    }
    for (int i = 0; i < EVENT_COUNT; i++) {
        event_list[i] = (EventSchema){events[i].name, events[i].about, describe_type(&list, events[i].params())};
    }
    for (int i = 0; i < ERROR_COUNT; i++) {
        error_list[i] = (ErrorSchema){errors[i].code, errors[i].about};
    }
    return (Schema){method_list, method_count, event_list, EVENT_COUNT,
                    error_list,  ERROR_COUNT,  list.types, list.count};
}
