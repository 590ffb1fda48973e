// The open connections' streams, by id. An id holds its slot's number, so finding one takes no search: the server does
// it for every write. A zeroed Switchboard is empty.
#pragma once

#include "proto/net/stream.h"
#include "server/core/server.h"

typedef struct Slot {
    ConnectionId id; // 0 while it is free
    Stream *stream;
    StreamOwner *owner;
    int next_free; // from 1
} Slot;

typedef struct Switchboard {
    Slot *slots;
    int count;
    int capacity;
    int first_free; // from 1; 0 for none
    uint64_t serial;
} Switchboard;

ConnectionId switchboard_add(Switchboard *board, Stream *stream, StreamOwner *owner);

// NULL once it has been removed. The slot lasts until the next add.
const Slot *switchboard_find(const Switchboard *board, ConnectionId id);

// Each frees the owners too.
void switchboard_remove(Switchboard *board, ConnectionId id);
void switchboard_free(Switchboard *board);
