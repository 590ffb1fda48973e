#include "server/io/stream_table.h"

#include "common/base/memory.h"

enum { SLOTS_MAX = 1 << 21 }; // more than the descriptors that the server allows itself

ConnectionId stream_table_add(StreamTable *table, Stream *stream, StreamOwner *owner) {
    int index = table->first_free - 1;
    if (index >= 0) {
        table->first_free = table->slots[index].next_free;
    } else {
        table->slots = memory_grow(table->slots, table->count, &table->capacity, sizeof(StreamSlot));
        index = table->count++;
    }
    table->slots[index] =
        (StreamSlot){.id = ++table->serial * SLOTS_MAX + (uint64_t)index, .stream = stream, .owner = owner};
    return table->slots[index].id;
}

const StreamSlot *stream_table_find(const StreamTable *table, ConnectionId id) {
    const StreamSlot *slot = &table->slots[id % SLOTS_MAX];
    return slot->id == id ? slot : NULL;
}

void stream_table_remove(StreamTable *table, ConnectionId id) {
    int index = (int)(id % SLOTS_MAX);
    free(table->slots[index].owner);
    table->slots[index] = (StreamSlot){.next_free = table->first_free};
    table->first_free = index + 1;
}

void stream_table_free(StreamTable *table) {
    for (int i = 0; i < table->count; i++) {
        free(table->slots[i].owner);
    }
    free(table->slots);
}
