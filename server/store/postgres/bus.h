// Packets from each server of a world to all the others, over LISTEN and NOTIFY, on a thread and a connection of their
// own. One server's packets come whole, in order, and at most once. Some may never come, so nothing durable may depend
// on them. Only the world's servers can read or make one, but another user of the database could repeat one. Every call
// is for one thread, the owner's.
#pragma once

#include "server/store/postgres/postgres_store.h"

enum {
    PACKET_BYTES_MAX = 1024 * 1024,
    BUS_QUEUE_BYTES_MAX = 16 * PACKET_BYTES_MAX, // in each direction; what does not fit is dropped
    BUS_WAIT_MS = 5000,                          // for a connection, after which what waits to be sent is dropped
};

typedef struct PostgresBus PostgresBus;

// `wake` is called on the bus's thread when there is something to take. The store must outlive the bus.
PostgresBus *postgres_bus_open(Store *store, void (*wake)(void *context), void *context);

// It first sends what is waiting, if it is connected.
void postgres_bus_close(PostgresBus *bus);

// Copies the packet, and never waits.
void postgres_bus_send(PostgresBus *bus, Bytes packet);

typedef struct BusListener {
    void (*received)(void *context, ServerId sender, Bytes packet); // which lasts for the call
    // It is listening, for the first time or again. Packets before now may have been lost, in either direction.
    void (*connected)(void *context);
    void *context;
} BusListener;

// Tells the listener all that has happened since the last call, in order. The listener may send.
void postgres_bus_take(PostgresBus *bus, const BusListener *listener);
