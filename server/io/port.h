// The server's TCP port, with the identity that it shows there. It can be opened and closed while the server runs.
// A zeroed Port is closed.
#pragma once

#include "server/config/options.h"
#include "server/io/identity.h"

typedef struct Port {
    uv_tcp_t *listener; // NULL while it is closed
    Address address;
    Identity *identity;
    AddressText public_host; // the setting, when the identity was loaded
} Port;

bool port_open(Port *port, uv_loop_t *loop, const char *address, uv_connection_cb on_connection, Problem *problem);

// Call before opening, and again to reload. A failure keeps the identity that was there.
bool port_load_identity(Port *port, const Options *options, const Settings *settings, Problem *problem);

// Connections that it accepted go on.
void port_close(Port *port);

// Empty while it is closed.
AddressText port_join_address(const Port *port, const Settings *settings);

// As identity_warning, and empty while the port is closed.
Problem port_warning(const Port *port);
