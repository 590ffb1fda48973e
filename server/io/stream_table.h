// The open connections' streams, by id. An id holds its slot's number, so finding one takes no search: the server does
// it for every write. A zeroed StreamTable is empty.
#pragma once

#include "proto/net/stream.h"
#include "server/runtime/drive.h"

typedef struct StreamSlot {
    ConnectionId id; // 0 while it is free
    Stream *stream;
    StreamOwner *owner;
    int next_free; // the next free slot's index plus 1, or 0
} StreamSlot;

typedef struct StreamTable {
    StreamSlot *slots;
    int count;
    int capacity;
    int first_free; // likewise
    uint64_t serial;
} StreamTable;

ConnectionId stream_table_add(StreamTable *table, Stream *stream, StreamOwner *owner);

// NULL once it has been removed. The slot lasts until the next add.
const StreamSlot *stream_table_find(const StreamTable *table, ConnectionId id);

// Each frees the owners too.
void stream_table_remove(StreamTable *table, ConnectionId id);
void stream_table_free(StreamTable *table);
