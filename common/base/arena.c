#include "common/base/arena.h"

#include "common/base/memory.h"

#include <stdalign.h>
#include <stdbool.h>
#include <string.h>

enum { BLOCK_BYTES = 4000 };

struct ArenaBlock {
    ArenaBlock *older;
    size_t used;
    size_t capacity;
    alignas(max_align_t) unsigned char bytes[];
};

void *arena_zeroed(Arena *arena, size_t size) {
    size_t aligned = (size + alignof(max_align_t) - 1) / alignof(max_align_t) * alignof(max_align_t);
    ArenaBlock *block = arena->newest;
    if (!block || block->capacity - block->used < aligned) {
        size_t capacity = aligned > BLOCK_BYTES ? aligned : BLOCK_BYTES;
        // A large block comes zeroed from the system, and its pages cost nothing until they are used.
        bool is_large = aligned > BLOCK_BYTES;
        block =
            is_large ? memory_zeroed(1, sizeof *block + capacity) : memory_resize(NULL, 1, sizeof *block + capacity);
        *block = (ArenaBlock){.older = arena->newest, .used = is_large ? aligned : 0, .capacity = capacity};
        arena->newest = block;
        if (is_large) {
            return block->bytes;
        }
    }
    void *memory = block->bytes + block->used;
    block->used += aligned;
    return memset(memory, 0, size);
}

void *arena_copy(Arena *arena, const void *items, int count, size_t item_size) {
    size_t size = (size_t)count * item_size;
    return count > 0 ? memcpy(arena_zeroed(arena, size), items, size) : NULL;
}

char *arena_text(Arena *arena, const char *text, size_t length) {
    char *copy = arena_zeroed(arena, length + 1);
    return length > 0 ? memcpy(copy, text, length) : copy;
}

static void drop_newest(Arena *arena) {
    ArenaBlock *block = arena->newest;
    arena->newest = block->older;
    free(block);
}

void arena_clear(Arena *arena) {
    while (arena->newest && arena->newest->older) {
        drop_newest(arena);
    }
    if (arena->newest) {
        arena->newest->used = 0;
    }
}

void arena_free(Arena *arena) {
    while (arena->newest) {
        drop_newest(arena);
    }
}
