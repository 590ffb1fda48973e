#include "common/base/pool.h"

#include <string.h>

// So that the sanitizer still catches the use of a value that was given back.
#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/asan_interface.h>
#else
#define ASAN_POISON_MEMORY_REGION(start, size) ((void)(start), (void)(size))
#define ASAN_UNPOISON_MEMORY_REGION(start, size) ((void)(start), (void)(size))
#endif

enum { SLAB_VALUES = 32 };

typedef struct PoolSpare {
    struct PoolSpare *next;
} PoolSpare;

void pool_give_back(Pool *pool, void *value, size_t size) {
    *(PoolSpare *)value = (PoolSpare){pool->spares};
    pool->spares = value;
    ASAN_POISON_MEMORY_REGION(value, size);
}

void *pool_take(Pool *pool, size_t size) {
    if (!pool->spares) {
        char *slab = arena_zeroed(&pool->slabs, SLAB_VALUES * size);
        for (size_t i = 1; i < SLAB_VALUES; i++) {
            pool_give_back(pool, slab + i * size, size);
        }
        return slab;
    }
    PoolSpare *spare = pool->spares;
    ASAN_UNPOISON_MEMORY_REGION(spare, size);
    pool->spares = spare->next;
    return memset(spare, 0, size);
}

void pool_free(Pool *pool) {
    arena_free(&pool->slabs);
    pool->spares = NULL;
}
