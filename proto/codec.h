// Turns structs into MessagePack and back by walking their field tables. Decoding is also validation: what comes out
// is within every range and limit that the table states, and its text is terminated UTF-8.
#pragma once

#include "common/base/arena.h"
#include "common/base/buffer.h"
#include "common/base/problem.h"
#include "proto/field.h"

// One unpacked value, which belongs to the Unpacker that made it (frame.h).
typedef struct msgpack_object Packed;

typedef enum Strictness {
    DECODE_STRICT,
    DECODE_TOLERANT, // for a client: an optional value or list item that holds an unknown word is dropped
} Strictness;

typedef struct Decoding {
    Arena *arena; // receives the value's text and lists
    Strictness strictness;
    Problem *problem; // names the field at fault
} Decoding;

void encode_message(Buffer *out, Message message);

// One map with the fields of both.
void encode_merged(Buffer *out, Message first, Message second);

// One field's value alone.
void encode_field(Buffer *out, const Field *field, const void *owner);

// Unknown keys are ignored. NULL, nil and an empty array count as an empty map.
bool decode_message(const Packed *packed, MessageSlot slot, Decoding decoding);
bool decode_field(const Packed *packed, const Field *field, void *owner, Decoding decoding);

// The pieces that rpc.c builds its envelopes from.
void encode_array_header(Buffer *out, int count);
void encode_integer(Buffer *out, int64_t value);
void encode_text(Buffer *out, const char *text);
void encode_nil(Buffer *out);
bool decode_integer(const Packed *packed, int64_t *value);
bool decode_bytes(const Packed *packed, Bytes *bytes);
