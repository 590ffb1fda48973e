// Does what only the I/O layer can: opening and closing the TCP port, and reloading the settings.
#pragma once

#include "server/io/host_state.h"

// Carries out the runtime's oldest IoRequest. False if it had none.
bool io_requests_run_next(Host *host);

// Reloads, as `admin reload` does.
void io_requests_on_sighup(uv_signal_t *signal, int number);

bool io_requests_open_port(Host *host, const char *address, Problem *problem);

// Tells the runtime the address that players join, after the port or the settings have changed.
void io_requests_publish_address(Host *host);
