// Counts the work that a thread does, without reading a clock, so that the same input always gives the same count. The
// server shares out its time by it.
//
// Whatever can take over about 50 µs in one call, or grows with the data, says here how much it has done. Whoever wants
// to know what something cost takes the difference between two readings of work_done.
#pragma once

#include <stdint.h>

typedef int64_t Work; // in nanoseconds of the machine in docs/performance.md

enum { WORK_US = 1000, WORK_MS = 1000000 };

// What one of each takes. The benchmark's `abuse` group fails on a method that takes far longer than it counts.
typedef enum WorkRate {
    WORK_OF_CALL = 3000,
    WORK_OF_BYTE_READ = 10,
    WORK_OF_BYTE_SENT = 6,
    WORK_OF_MESSAGE = 500,
    WORK_OF_ROW_READ = 1200,
    WORK_OF_CREATURE_ADOPTED = 300,
    WORK_OF_CREATURE_SIFTED = 40,
    WORK_OF_CREATURE_SORTED = 200,
    WORK_OF_TILE_WALKED = 70,
    WORK_OF_TILE_SKETCHED = 10,
    WORK_OF_ROUND_SEARCHED = 800,
    WORK_OF_DUEL_TURN = 550,
} WorkRate;

void work_count(WorkRate rate, int64_t count);

// By this thread, since it began.
Work work_done(void);
