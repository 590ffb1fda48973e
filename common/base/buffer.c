#include "common/base/buffer.h"

#include "common/base/memory.h"
#include "common/base/text.h"

#include <string.h>

enum { FIRST_CAPACITY = 1000 }; // holds most messages, and is small enough for malloc's quickest path

void buffer_make_room(Buffer *buffer, size_t length) {
    size_t capacity = buffer->capacity ? buffer->capacity : FIRST_CAPACITY;
    while (capacity - buffer->length < length) {
        capacity *= 2;
    }
    buffer->data = memory_resize(buffer->data, capacity, 1);
    buffer->capacity = capacity;
}

void buffer_consume(Buffer *buffer, size_t length) {
    if (length == 0) {
        return;
    }
    buffer->length -= length;
    memmove(buffer->data, buffer->data + length, buffer->length);
    if (buffer->length == 0) {
        buffer_free(buffer);
    }
}

void buffer_free(Buffer *buffer) {
    free(buffer->data);
    *buffer = (Buffer){0};
}

void buffer_print_line(Buffer *buffer, const char *format, ...) {
    char line[2048];
    char safe[sizeof line];
    va_list arguments;
    va_start(arguments, format);
    text_format_list(line, sizeof line, format, arguments);
    va_end(arguments);
    text_sanitize(safe, sizeof safe, line);
    buffer_append(buffer, bytes_of_text(safe));
    buffer_append(buffer, (Bytes){(const uint8_t *)"\n", 1});
}
