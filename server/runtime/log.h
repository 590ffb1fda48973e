// The server's log, gathered as lines for the I/O layer to print. Players' text cannot forge a line or drive a
// terminal, and no client can flood the log, or hide one kind of line behind many of another.
#pragma once

#include "server/runtime/runtime.h"

enum {
    LOG_LINES_PER_SECOND = 50,
    LOG_LINES_ASSURED = 5, // of each kind in a second, even beyond the limit
    LOG_KINDS_MAX = 16,
};

// The lines that share a format.
typedef struct LogKind {
    const char *format;
    int lines_this_second;
} LogKind;

typedef struct Log {
    Buffer lines;
    int64_t second;
    int lines_this_second;
    int dropped;
    LogKind kinds[LOG_KINDS_MAX];
} Log;

void log_line(Runtime *runtime, const char *format, ...) __attribute__((format(printf, 2, 3)));

typedef struct Stamp {
    char text[32];
} Stamp;

// In ISO 8601, UTC.
Stamp log_stamp(int64_t wall_s);
