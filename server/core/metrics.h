// The server's figures, for `admin status` and Prometheus. Counters start from 0 with each run.
#pragma once

#include "proto/methods.h"
#include "server/core/server.h"

typedef struct Counters {
    int64_t calls;
    int64_t refusals[ERROR_COUNT];
    int64_t bytes_received;
    int64_t bytes_sent;
    int64_t logins;
} Counters;

// The unfinished fights of connected players.
int metrics_count_fights(const Server *server);

// With no backup it is the time since the start, so that an alert on age fires for a server that never makes one.
int64_t metrics_backup_age_s(const Server *server);
