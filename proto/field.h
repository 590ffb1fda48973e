// Field tables: descriptions of C structs, which the codec, the schema and the server's store all walk. This is the
// one place where structs are reached through untyped pointers; everything above it passes a typed value and its table.
#pragma once

#include "common/base/words.h"

#include <stdbool.h>
#include <stdint.h>

typedef enum FieldKind {
    FIELD_BOOL,
    FIELD_INT,     // int
    FIELD_LONG,    // int64_t
    FIELD_TENTHS,  // an int of tenths, which travels as a float
    FIELD_WORD,    // an enum, which travels as its word
    FIELD_TEXT,    // const char *, of at most `highest` bytes
    FIELD_CHARS,   // char[size]
    FIELD_OCTETS,  // uint8_t[size], which travels without its trailing zeros
    FIELD_BLOB,    // Bytes
    FIELD_MESSAGE, // a struct, which travels as a map
    FIELD_TUPLE,   // a struct, which travels as an array of its fields in order
} FieldKind;

typedef enum FieldShape {
    SHAPE_ONE,
    SHAPE_LIST,  // a pointer to the items, and an int that counts them
    SHAPE_ARRAY, // the items in place, and an int that counts them
    SHAPE_FIXED, // always `count_max` items, in place
} FieldShape;

typedef enum Presence {
    PRESENCE_REQUIRED,
    PRESENCE_OPTIONAL, // left out when zero, NULL or empty, and read back as that
    PRESENCE_FLAGGED,  // left out unless its `has_` member is set, for values where zero means something
} Presence;

typedef struct MessageType MessageType;

typedef struct Field {
    const char *name;
    size_t name_length;
    const char *about;
    FieldKind kind;
    FieldShape shape;
    Presence presence;
    size_t offset;
    size_t size; // of one item
    size_t count_offset;
    size_t flag_offset;
    int count_max;
    int since; // the protocol revision that added it; 0 for the first
    int64_t lowest;
    int64_t highest;
    const Words *words;
    const MessageType *(*message)(void);
    bool (*applies)(const void *owner); // for an optional struct in a union: whether it is the one in use
} Field;

struct MessageType {
    const char *name;
    size_t size;
    const Field *fields; // at most 64
    int field_count;
};

// A struct with its table.
typedef struct Message {
    const MessageType *type;
    const void *value;
} Message;

typedef struct MessageSlot {
    const MessageType *type;
    void *value;
} MessageSlot;

// These pair a pointer with its table, and compile only when the pointer has that type.
#define MESSAGE_OF(Name, pointer) ((Message){Name##_type(), (const Name *){pointer}})
#define SLOT_OF(Name, pointer) ((MessageSlot){Name##_type(), (Name *){pointer}})

// Begins and ends the definition of Name_type(). Between them come the fields, which may call the struct `Self`.
#define FIELD_TABLE(Name) \
    const MessageType *Name##_type(void) { \
        typedef Name Self; \
        static const char type_name[] = #Name; \
        static const Field fields[] = {
#define END_FIELD_TABLE \
    } \
    ; \
    static const MessageType type = {type_name, sizeof(Self), fields, (int)(sizeof fields / sizeof fields[0])}; \
    return &type; \
    }

// What a field holds, as a part of its initialiser.
#define HOLDS_BOOL .kind = FIELD_BOOL
#define HOLDS_INT(low, high) .kind = FIELD_INT, .lowest = (low), .highest = (high)
#define HOLDS_LONG .kind = FIELD_LONG, .highest = INT64_MAX
#define HOLDS_TENTHS(low, high) .kind = FIELD_TENTHS, .lowest = (low), .highest = (high)
#define HOLDS_WORD(word_list) .kind = FIELD_WORD, .words = &(word_list)
#define HOLDS_TEXT(bytes_max) .kind = FIELD_TEXT, .highest = (bytes_max)
#define HOLDS_CHARS .kind = FIELD_CHARS
#define HOLDS_OCTETS .kind = FIELD_OCTETS
#define HOLDS_BLOB .kind = FIELD_BLOB
#define HOLDS_MESSAGE(Name) .kind = FIELD_MESSAGE, .message = Name##_type
#define HOLDS_TUPLE(Name) .kind = FIELD_TUPLE, .message = Name##_type

#define NAMED(key) .name = #key, .name_length = sizeof #key - 1
#define MEMBER_SIZE(member) sizeof(((Self *)0)->member)

// False for zero, NULL or empty, and for a union's member that is not in use.
bool field_holds_something(const Field *field, const void *owner);

// A fight's view asks this some 500 times, nearly always of a single number or flag, so those are answered inline.
static inline bool field_is_present(const Field *field, const void *owner) {
    const char *base = owner;
    if (field->presence != PRESENCE_OPTIONAL) {
        return field->presence == PRESENCE_REQUIRED || *(const bool *)(base + field->flag_offset);
    }
    if (field->shape == SHAPE_ONE && (field->kind == FIELD_INT || field->kind == FIELD_WORD)) {
        return *(const int *)(base + field->offset) != 0;
    }
    if (field->shape == SHAPE_ONE && field->kind == FIELD_BOOL) {
        return *(const bool *)(base + field->offset);
    }
    return field_holds_something(field, owner);
}

// The items of a field of any shape, and how many there are.
const void *field_items(const Field *field, const void *owner, int *count);

// The first field, at any depth, whose value the decoder would refuse. NULL if the message would be read back.
const Field *message_find_invalid_field(Message message);
