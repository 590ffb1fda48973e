// The bus between a world's servers (see server/store/postgres/bus.h), with its listener called on the loop.
#pragma once

#include "server/store/postgres/bus.h"

#include <uv.h>

// A zeroed Bus is closed: it sends nothing, and closing it does nothing.
typedef struct Bus {
    PostgresBus *transport;
    BusListener listener;
    uv_async_t has_news;
} Bus;

// It stays closed unless the store is shared. The store must outlive it.
void bus_open(Bus *bus, uv_loop_t *loop, Store *store, BusListener listener);

// To every other server. It copies the packet, which is at most PACKET_BYTES_MAX, and never waits.
void bus_send(Bus *bus, Bytes packet);

// The listener is called no more. Its handle is closed as the loop next runs, so the Bus must last until then.
void bus_close(Bus *bus);
