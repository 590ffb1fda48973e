// Bytes: a borrowed view, and a growing buffer that owns them. A zeroed Buffer is empty and ready. A Buffer has no
// limit of its own, so whoever appends an outsider's bytes states one.
#pragma once

#include <assert.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

typedef struct Bytes {
    const uint8_t *data;
    size_t length;
} Bytes;

typedef struct Buffer {
    uint8_t *data;
    size_t length;
    size_t capacity;
} Buffer;

// Without its terminator.
static inline Bytes bytes_of_text(const char *text) {
    return (Bytes){(const uint8_t *)text, strlen(text)};
}

void buffer_make_room(Buffer *buffer, size_t length);

// Inline, because the encoder appends a byte or two at a time.
static inline void buffer_append(Buffer *buffer, Bytes bytes) {
    if (bytes.length == 0) {
        return;
    }
    if (buffer->capacity - buffer->length < bytes.length) {
        buffer_make_room(buffer, bytes.length);
    }
    assert(buffer->data && bytes.data);
    memcpy(buffer->data + buffer->length, bytes.data, bytes.length);
    buffer->length += bytes.length;
}

// Appends one line of up to 2 KiB, with anything that could break it or drive a terminal shown as `?`.
void buffer_print_line(Buffer *buffer, const char *format, ...) __attribute__((format(printf, 2, 3)));

// Removes bytes from the front. An emptied buffer gives its memory back, so an idle connection holds none.
void buffer_consume(Buffer *buffer, size_t length);
void buffer_free(Buffer *buffer);

// Valid until the buffer next changes.
static inline Bytes buffer_bytes(const Buffer *buffer) {
    return (Bytes){buffer->data, buffer->length};
}

static inline Bytes bytes_after(Bytes bytes, size_t skipped) {
    return skipped == 0 ? bytes : (Bytes){bytes.data + skipped, bytes.length - skipped};
}
