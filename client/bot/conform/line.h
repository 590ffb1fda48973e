// One TCP connection, plain or TLS, on which the caller waits. Every wait ends at a deadline, in line_now_ms's time.
#pragma once

#include "proto/net/tls.h"

// A zeroed Line is closed. It owns its socket and its input.
typedef struct Line {
    bool is_open;
    int fd;
    bool is_loopback;
    Tls *tls; // NULL when it is plain
    bool is_secured;
    Buffer input; // received, for the caller to consume
} Line;

typedef enum LineState { LINE_OK, LINE_ENDED, LINE_TIMED_OUT } LineState;

int64_t line_now_ms(void);

// Close the line even if these fail. The second shakes hands, and leaves judging the key to the caller.
bool line_open(Line *line, const Address *address, int64_t deadline_ms, Problem *problem);
bool line_secure(Line *line, const char *host, int64_t deadline_ms, TlsPeer *peer);

LineState line_write(Line *line, Bytes bytes, int64_t deadline_ms);

// Waits for one read of up to 16 KiB, which under TLS may add nothing to the input yet.
LineState line_read(Line *line, int64_t deadline_ms);
void line_close(Line *line);
