// The bus between a world's servers (see server/store/postgres/bus.h), with its listener called on the loop.
#pragma once

#include "server/store/postgres/bus.h"

#include <uv.h>

// A zeroed BusLink is closed: it sends nothing, and closing it does nothing.
typedef struct BusLink {
    PostgresBus *transport;
    BusListener listener;
    uv_async_t has_news;
} BusLink;

// It stays closed unless the store is shared. The store must outlive it.
void bus_link_open(BusLink *bus, uv_loop_t *loop, Store *store, BusListener listener);

// To every other server. It copies the packet, which is at most PACKET_BYTES_MAX, and never waits.
void bus_link_send(BusLink *bus, Bytes packet);

// The listener is called no more. Its handle is closed as the loop next runs, so the BusLink must last until then.
void bus_link_close(BusLink *bus);
