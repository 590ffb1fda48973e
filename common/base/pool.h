// Memory for many values of one size that outlast the short-lived blocks around them. One by one, each would be fitted
// into a gap that those had left, and waste the rest of it. A zeroed Pool is empty and ready. It never shrinks.
#pragma once

#include "common/base/arena.h"

typedef struct Pool {
    Arena slabs;
    struct PoolSpare *spares;
} Pool;

// A zeroed value. `size` is the same in every call, and is that of a struct with a pointer in it.
void *pool_take(Pool *pool, size_t size);
void pool_give_back(Pool *pool, void *value, size_t size);

// Frees every value too.
void pool_free(Pool *pool);
