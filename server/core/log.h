// The server's log, gathered as lines for the I/O layer to print. Players' text cannot forge a line or drive a
// terminal, and no client can make more than LOG_LINES_PER_SECOND.
#pragma once

#include "server/core/server.h"

enum { LOG_LINES_PER_SECOND = 50 };

typedef struct Log {
    Buffer lines;
    int64_t second;
    int lines_this_second;
    int dropped;
} Log;

void log_line(Server *server, const char *format, ...) __attribute__((format(printf, 2, 3)));

typedef struct Stamp {
    char text[32];
} Stamp;

// In ISO 8601, UTC.
Stamp log_stamp(int64_t wall_s);
