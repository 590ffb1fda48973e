#include "proto/codec.h"

#include <msgpack.h>
#include <string.h>

static int write_to_buffer(void *buffer, const char *data, size_t length) {
    buffer_append(buffer, (Bytes){(const uint8_t *)data, length});
    return 0;
}

#define PACKER(out) (&(msgpack_packer){out, write_to_buffer})

void encode_array_header(Buffer *out, int count) {
    msgpack_pack_array(PACKER(out), (size_t)count);
}

void encode_integer(Buffer *out, int64_t value) {
    msgpack_pack_int64(PACKER(out), value);
}

static void encode_string(Buffer *out, const char *text, size_t length) {
    msgpack_pack_str(PACKER(out), length);
    buffer_append(out, (Bytes){(const uint8_t *)text, length});
}

void encode_text(Buffer *out, const char *text) {
    encode_string(out, text, strlen(text));
}

void encode_nil(Buffer *out) {
    msgpack_pack_nil(PACKER(out));
}

static void encode_binary(Buffer *out, Bytes bytes) {
    msgpack_pack_bin(PACKER(out), bytes.length);
    buffer_append(out, bytes);
}

static Bytes without_trailing_zeros(Bytes bytes) {
    while (bytes.length > 0 && bytes.data[bytes.length - 1] == 0) {
        bytes.length--;
    }
    return bytes;
}

// Long lists of tuples are mostly numbers, which take the short way.
static void encode_tuple(Buffer *out, Message tuple) {
    encode_array_header(out, tuple.type->field_count);
    for (const Field *field = tuple.type->fields; field < tuple.type->fields + tuple.type->field_count; field++) {
        const void *item = (const char *)tuple.value + field->offset;
        if (field->shape == SHAPE_ONE && field->kind == FIELD_INT) {
            msgpack_pack_int(PACKER(out), *(const int *)item);
        } else if (field->shape == SHAPE_ONE && field->kind == FIELD_LONG) {
            msgpack_pack_int64(PACKER(out), *(const int64_t *)item);
        } else {
            encode_field(out, field, tuple.value);
        }
    }
}

static void encode_item(Buffer *out, const Field *field, const void *item) {
    switch (field->kind) {
    case FIELD_BOOL: (*(const bool *)item ? msgpack_pack_true : msgpack_pack_false)(PACKER(out)); break;
    case FIELD_INT: encode_integer(out, *(const int *)item); break;
    case FIELD_LONG: encode_integer(out, *(const int64_t *)item); break;
    case FIELD_TENTHS: msgpack_pack_double(PACKER(out), *(const int *)item / 10.0); break;
    case FIELD_WORD: encode_text(out, words_at(field->words, *(const int *)item)); break;
    case FIELD_TEXT: encode_text(out, *(const char *const *)item ? *(const char *const *)item : ""); break;
    case FIELD_CHARS: encode_text(out, item); break;
    case FIELD_OCTETS: encode_binary(out, without_trailing_zeros((Bytes){item, field->size})); break;
    case FIELD_BLOB: encode_binary(out, *(const Bytes *)item); break;
    case FIELD_MESSAGE: encode_message(out, (Message){field->message(), item}); break;
    case FIELD_TUPLE: encode_tuple(out, (Message){field->message(), item}); break;
    }
}

void encode_field(Buffer *out, const Field *field, const void *owner) {
    if (field->shape == SHAPE_ONE) {
        encode_item(out, field, (const char *)owner + field->offset);
        return;
    }
    int count = 0;
    const char *items = field_items(field, owner, &count);
    encode_array_header(out, count);
    for (int i = 0; i < count; i++) {
        encode_item(out, field, items + (size_t)i * field->size);
    }
}

typedef uint64_t FieldSet;

static FieldSet present_fields(Message message, size_t *count) {
    FieldSet present = 0;
    for (int i = 0; message.type && i < message.type->field_count; i++) {
        bool is_present = field_is_present(&message.type->fields[i], message.value);
        present |= (FieldSet)is_present << (unsigned)i;
        *count += is_present;
    }
    return present;
}

static void encode_entries(Buffer *out, Message message, FieldSet present) {
    for (; present != 0; present &= present - 1) {
        const Field *field = &message.type->fields[__builtin_ctzll(present)];
        encode_string(out, field->name, field->name_length);
        encode_field(out, field, message.value);
    }
}

void encode_merged(Buffer *out, Message first, Message second) {
    size_t count = 0;
    FieldSet in_first = present_fields(first, &count);
    FieldSet in_second = present_fields(second, &count);
    msgpack_pack_map(PACKER(out), count);
    encode_entries(out, first, in_first);
    encode_entries(out, second, in_second);
}

void encode_message(Buffer *out, Message message) {
    encode_merged(out, message, (Message){0});
}
