// Percentiles of any number of delays, in fixed memory. A zeroed Histogram is empty.
#pragma once

#include <stdint.h>

// Each doubling of the value has the same number of buckets, so a bucket is never wider than 1/128 of what it holds.
enum { HISTOGRAM_FINENESS = 128, HISTOGRAM_BUCKETS = 25 * HISTOGRAM_FINENESS, HISTOGRAM_VALUE_MAX = INT32_MAX };

typedef struct Histogram {
    int64_t buckets[HISTOGRAM_BUCKETS];
    int64_t count;
    int64_t max;
} Histogram;

// A value outside 0 to HISTOGRAM_VALUE_MAX counts as the nearer of those.
void histogram_add(Histogram *histogram, int64_t value);

// A value that `percent` of all are no greater than; 0 if there are none. It errs upward, and is exact at 100.
int64_t histogram_percentile(const Histogram *histogram, int percent);
