// Tells the player when the computer is about to choose for someone in a team, when it does, and when they are back.
#pragma once

#include "client/model/fights/playback.h"

enum { COVER_WARNING_S = 15 }; // someone who is only thinking is not mentioned before this

typedef struct ComingCover {
    int64_t due_ms;
    char name[NAME_SIZE];
    bool is_away;
    bool is_own;
    bool is_told;
} ComingCover;

typedef struct Covers {
    FightId id;
    int turn;
    int coming_count;
    ComingCover coming[PLACES_MAX];
    bool is_known[PLACES_MAX + 1]; // by place, as is the next
    bool is_covered[PLACES_MAX + 1];
} Covers;
