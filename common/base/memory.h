// Heap memory. Every size in the game is bounded, so running out is not recoverable: these abort rather than return
// NULL, and a restarted server resumes from its store. Release with free().
#pragma once

#include <stddef.h>
#include <stdlib.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define NEW(Type) ((Type *)memory_zeroed(1, sizeof(Type)))
#define NEW_ARRAY(Type, count) ((Type *)memory_zeroed((size_t)(count), sizeof(Type)))

void *memory_zeroed(size_t count, size_t size);
void *memory_resize(void *block, size_t count, size_t size);

// NULL for no items.
void *memory_copy(const void *items, int count, size_t item_size);

// Returns `items` with room for one more than `count`, raising *capacity when it must: by one while it is small.
void *memory_grow(void *items, int count, int *capacity, size_t item_size);
