#include "proto/net/line_reader.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

void line_reader_init(LineReader *reader, uv_loop_t *loop) {
    *reader = (LineReader){.fd = STDIN_FILENO, .has_loop = true};
    // libuv cannot poll a file, which is always ready. It makes anything else non-blocking, which the shell would
    // inherit, so that is undone.
    int flags = fcntl(STDIN_FILENO, F_GETFL);
    reader->can_poll = uv_poll_init(loop, &reader->poll, STDIN_FILENO) == 0;
    (void)fcntl(STDIN_FILENO, F_SETFL, flags);
}

static void on_readable(uv_poll_t *handle, int error, int happened) {
    (void)error;
    (void)happened;
    uv_poll_stop(handle);
}

// False if there is nothing to read yet.
static bool read_more(LineReader *reader) {
    if (reader->can_poll && poll(&(struct pollfd){.fd = reader->fd, .events = POLLIN}, 1, 0) <= 0) {
        uv_poll_start(&reader->poll, UV_READABLE, on_readable);
        return false;
    }
    uint8_t chunk[4096];
    ssize_t length = read(reader->fd, chunk, sizeof chunk);
    if (length > 0) {
        buffer_append(&reader->unread, (Bytes){chunk, (size_t)length});
    } else if (length == 0 || (errno != EINTR && errno != EAGAIN)) {
        reader->has_ended = true;
        reader->error = length == 0 ? 0 : errno;
    }
    // Without a loop, the caller also gets a turn during an endless line, to look at its clock.
    return reader->has_loop || reader->has_ended ||
           (length > 0 && (!reader->is_skipping || line_reader_has_line(reader)));
}

LineState line_reader_next(LineReader *reader, Bytes *line) {
    do {
        *line = bytes_after(buffer_bytes(&reader->unread), reader->taken);
        const uint8_t *end = line->length > 0 ? memchr(line->data, '\n', line->length) : NULL;
        if (end || (reader->has_ended && (line->length > 0 || reader->is_skipping))) {
            line->length = end ? (size_t)(end - line->data) : line->length;
            bool is_too_long = reader->is_skipping || line->length > LINE_BYTES_MAX;
            reader->taken += line->length + (end ? 1 : 0);
            reader->is_skipping = false;
            reader->number++;
            return is_too_long ? LINE_TOO_LONG : LINE_READY;
        }
        reader->is_skipping |= line->length > LINE_BYTES_MAX;
        buffer_consume(&reader->unread, reader->is_skipping ? reader->unread.length : reader->taken);
        reader->taken = 0;
    } while (!reader->has_ended && read_more(reader));
    return reader->has_ended ? LINE_NONE_LEFT : LINE_AWAITED;
}

bool line_reader_has_line(const LineReader *reader) {
    Bytes rest = bytes_after(buffer_bytes(&reader->unread), reader->taken);
    return rest.length > 0 && memchr(rest.data, '\n', rest.length);
}

void line_reader_free(LineReader *reader) {
    buffer_free(&reader->unread);
}
