#include "common/base/memory.h"

#include <stdint.h>
#include <string.h>

static void *or_abort(void *block) {
    if (!block) {
        abort();
    }
    return block;
}

void *memory_zeroed(size_t count, size_t size) {
    return or_abort(calloc(count ? count : 1, size));
}

void *memory_resize(void *block, size_t count, size_t size) {
    if (count == 0 || count > SIZE_MAX / size) {
        abort();
    }
    return or_abort(realloc(block, count * size));
}

void *memory_copy(const void *items, int count, size_t item_size) {
    return count > 0 ? memcpy(memory_resize(NULL, (size_t)count, item_size), items, (size_t)count * item_size) : NULL;
}

void *memory_grow(void *items, int count, int *capacity, size_t item_size) {
    if (count < *capacity) {
        return items;
    }
    *capacity = count < 8 ? count + 1 : count + count / 2;
    return memory_resize(items, (size_t)*capacity, item_size);
}
