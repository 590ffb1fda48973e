// The open connections' streams, by id. An id holds its slot's number, so finding one takes no search: the server does
// it for every write. A zeroed StreamTable is empty.
#pragma once

#include "proto/net/stream.h"
#include "server/runtime/drive.h"

typedef struct Slot {
    ConnectionId id; // 0 while it is free
    Stream *stream;
    StreamOwner *owner;
    int next_free; // from 1
} Slot;

typedef struct StreamTable {
    Slot *slots;
    int count;
    int capacity;
    int first_free; // from 1; 0 for none
    uint64_t serial;
} StreamTable;

ConnectionId stream_table_add(StreamTable *board, Stream *stream, StreamOwner *owner);

// NULL once it has been removed. The slot lasts until the next add.
const Slot *stream_table_find(const StreamTable *board, ConnectionId id);

// Each frees the owners too.
void stream_table_remove(StreamTable *board, ConnectionId id);
void stream_table_free(StreamTable *board);
