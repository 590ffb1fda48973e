// Reads trainers' standings, with their names, without loading anyone.
#pragma once

#include "common/ladder/standings.h"
#include "server/store/store.h"

enum { SAMPLE_SIZE = 16 };

typedef struct Leader {
    char name[NAME_SIZE];
    Standings standings;
} Leader;

// Each is a ReadFunction that finds Rows of Leader. The first reads the Board that is bound. The second reads
// SAMPLE_SIZE trainers, in order of id from the one that is bound.
const void *leaders_read_board(StoreReader *reader);
const void *leaders_read_sample(StoreReader *reader);
