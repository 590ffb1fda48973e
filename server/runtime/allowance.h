// How much of an allowance of calls has been spent. A zeroed Allowance is full.
#pragma once

#include <stdint.h>

typedef struct Allowance {
    int64_t spent; // in thousandths of a call, as of `at_ms`; with a debt it is more than the whole allowance
    int64_t at_ms;
} Allowance;
