// Standard input as lines, on a libuv loop, whether it is a file, a pipe or a terminal. It reads only when it is asked
// for a line and has none, so a writer that runs ahead is made to wait.
//
// A reader that is zeroed and given any `fd` needs no loop. It waits if the descriptor does, and after LINE_AWAITED
// the caller polls.
#pragma once

#include "common/base/buffer.h"

#include <stdbool.h>
#include <uv.h>

enum { LINE_BYTES_MAX = 64 * 1024 };

typedef enum LineState {
    LINE_READY,
    LINE_TOO_LONG, // and passed over
    LINE_AWAITED,  // the loop will wake when there is more
    LINE_NONE_LEFT,
} LineState;

typedef struct LineReader {
    int fd;
    bool has_loop;
    uv_poll_t poll; // closed with the loop
    bool can_poll;
    Buffer unread;
    size_t taken; // of `unread`
    bool is_skipping;
    bool has_ended;
    int error;      // an errno, if that is why it ended
    int64_t number; // of the last line, from 1
} LineReader;

void line_reader_init(LineReader *reader, uv_loop_t *loop);

// The line has no newline, and lasts until the next call.
LineState line_reader_next(LineReader *reader, Bytes *line);

// Whether the next line has been read already.
bool line_reader_has_line(const LineReader *reader);
void line_reader_free(LineReader *reader);
