// What a running server does at intervals, whether or not anyone plays.
#pragma once

#include "server/io/host_state.h"

enum { MAINTENANCE_GAP_MS = 15000 };

// Repairs the data folder, writes the metrics, and starts a backup if one is due.
void maintenance_run(Host *host);
