#include "common/base/histogram.h"

static int bucket_of(int64_t value) {
    int halvings = 0;
    for (; value / 2 >= HISTOGRAM_FINENESS; value /= 2) {
        halvings++;
    }
    return halvings * HISTOGRAM_FINENESS + (int)value;
}

static int64_t highest_in(int bucket) {
    int64_t beyond = bucket + 1;
    int64_t width = 1;
    for (; beyond / 2 >= HISTOGRAM_FINENESS; beyond -= HISTOGRAM_FINENESS) {
        width *= 2;
    }
    return beyond * width - 1;
}

void histogram_add(Histogram *histogram, int64_t value) {
    value = value < 0 ? 0 : value;
    value = value > HISTOGRAM_VALUE_MAX ? HISTOGRAM_VALUE_MAX : value;
    histogram->buckets[bucket_of(value)]++;
    histogram->count++;
    histogram->max = value > histogram->max ? value : histogram->max;
}

int64_t histogram_percentile(const Histogram *histogram, int percent) {
    int bucket = 0;
    for (int64_t within = histogram->buckets[0]; within * 100 < histogram->count * percent;) {
        within += histogram->buckets[++bucket];
    }
    int64_t highest = highest_in(bucket);
    return highest < histogram->max ? highest : histogram->max;
}
