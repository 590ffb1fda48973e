// Memory for values that share one lifetime. An Arena owns all that it hands out, until it is cleared or freed.
// A zeroed Arena is empty and ready.
#pragma once

#include "common/base/buffer.h"

#include <stddef.h>

typedef struct ArenaBlock ArenaBlock;

typedef struct Arena {
    ArenaBlock *newest;
} Arena;

#define ARENA_ARRAY(arena, Type, count) ((Type *)arena_zeroed(arena, (size_t)(count) * sizeof(Type)))

void *arena_zeroed(Arena *arena, size_t size);
void *arena_copy(Arena *arena, const void *items, int count, size_t item_size); // NULL for no items

// A terminated copy of `length` bytes.
char *arena_text(Arena *arena, const char *text, size_t length);

// Forgets the contents but keeps a block, so that an arena reused for each message does not allocate.
void arena_clear(Arena *arena);
void arena_free(Arena *arena);

// Frees what `keeper` held, and gives it all that `giver` holds.
static inline void arena_hand_over(Arena *keeper, Arena *giver) {
    arena_free(keeper);
    *keeper = *giver;
    *giver = (Arena){0};
}

static inline Bytes arena_bytes(Arena *arena, Bytes bytes) {
    return (Bytes){(const uint8_t *)arena_text(arena, (const char *)bytes.data, bytes.length), bytes.length};
}
