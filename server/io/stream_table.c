#include "server/io/stream_table.h"

#include "common/base/memory.h"

enum { SLOTS_MAX = 1 << 21 }; // more than the descriptors that the server allows itself

ConnectionId stream_table_add(StreamTable *board, Stream *stream, StreamOwner *owner) {
    int index = board->first_free - 1;
    if (index >= 0) {
        board->first_free = board->slots[index].next_free;
    } else {
        board->slots = memory_grow(board->slots, board->count, &board->capacity, sizeof(Slot));
        index = board->count++;
    }
    board->slots[index] = (Slot){.id = ++board->serial * SLOTS_MAX + (uint64_t)index, .stream = stream, .owner = owner};
    return board->slots[index].id;
}

const Slot *stream_table_find(const StreamTable *board, ConnectionId id) {
    const Slot *slot = &board->slots[id % SLOTS_MAX];
    return slot->id == id ? slot : NULL;
}

void stream_table_remove(StreamTable *board, ConnectionId id) {
    int index = (int)(id % SLOTS_MAX);
    free(board->slots[index].owner);
    board->slots[index] = (Slot){.next_free = board->first_free};
    board->first_free = index + 1;
}

void stream_table_free(StreamTable *board) {
    for (int i = 0; i < board->count; i++) {
        free(board->slots[i].owner);
    }
    free(board->slots);
}
