#include "proto/codec.h"

#include <msgpack.h>
#include <string.h>

static inline int write_to_buffer(void *buffer, const char *data, size_t length) {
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

// Most of a message is its keys, which are short enough to take one check for room and a header of one byte.
static inline void encode_string(Buffer *out, const char *text, size_t length) {
    enum { SHORT_TEXT = 0xA0, SHORT_TEXT_MAX = 31 };
    if (length <= SHORT_TEXT_MAX && out->capacity - out->length > length) {
        uint8_t *at = out->data + out->length;
        out->length += 1 + length;
        at[0] = (uint8_t)(SHORT_TEXT | length);
        memcpy(at + 1, text, length);
        return;
    }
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

// Most values are small numbers, which are their own encoding.
static inline void encode_member(Buffer *out, const Field *field, const void *owner) {
    const void *item = (const char *)owner + field->offset;
    if (field->shape != SHAPE_ONE || (field->kind != FIELD_INT && field->kind != FIELD_LONG)) {
        encode_field(out, field, owner);
        return;
    }
    int64_t value = field->kind == FIELD_INT ? *(const int *)item : *(const int64_t *)item;
    if (value >= 0 && value <= INT8_MAX) {
        buffer_append(out, (Bytes){&(uint8_t){(uint8_t)value}, 1});
    } else {
        encode_integer(out, value);
    }
}

static void encode_tuple(Buffer *out, Message tuple) {
    encode_array_header(out, tuple.type->field_count);
    for (int i = 0; i < tuple.type->field_count; i++) {
        encode_member(out, &tuple.type->fields[i], tuple.value);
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

static FieldSet present_fields(Message message) {
    FieldSet present = 0;
    for (int i = message.type ? message.type->field_count : 0; i-- > 0;) {
        present = present << 1U | field_is_present(&message.type->fields[i], message.value);
    }
    return present;
}

static size_t count_fields(FieldSet fields) {
    size_t count = 0;
    for (; fields != 0; fields &= fields - 1) {
        count++;
    }
    return count;
}

static void encode_entries(Buffer *out, Message message, FieldSet present) {
    for (; present != 0; present &= present - 1) {
        const Field *field = &message.type->fields[__builtin_ctzll(present)];
        encode_string(out, field->name, field->name_length);
        encode_member(out, field, message.value);
    }
}

void encode_merged(Buffer *out, Message first, Message second) {
    FieldSet in_first = present_fields(first);
    FieldSet in_second = present_fields(second);
    msgpack_pack_map(PACKER(out), count_fields(in_first) + count_fields(in_second));
    encode_entries(out, first, in_first);
    encode_entries(out, second, in_second);
}

void encode_message(Buffer *out, Message message) {
    FieldSet present = present_fields(message);
    msgpack_pack_map(PACKER(out), count_fields(present));
    encode_entries(out, message, present);
}
