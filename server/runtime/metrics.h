// The server's metrics, in Prometheus's text format.
#pragma once

#include "server/runtime/runtime.h"

// Appends the runtime's own, and then each feature's.
void metrics_describe(const Runtime *runtime, Buffer *text);

// For a describe_metrics hook. A counter's name ends in _total.
void metrics_add(Buffer *text, const char *name, const char *help, int64_t value);

// For one with labels, whose lines the caller adds.
void metrics_introduce(Buffer *text, const char *name, const char *help);

// With no backup it is the time since the start, so that an alert on age fires for a server that never makes one.
int64_t metrics_backup_age_s(const Runtime *runtime);
