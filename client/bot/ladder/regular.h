// One of the ladder's regulars: a bot that logs in, answers challenges, and plays whatever fight it is in. When it
// queues is for its troupe to say. It does no I/O.
#pragma once

#include "client/bot/ladder/strength.h"
#include "client/bot/story/story_bot.h"

typedef struct FightReport {
    char foe[NAME_SIZE];
    Result result;
    FightKind kind;
    bool is_rated;
} FightReport;

// Zero it, and set its client, its strength and its `chores`.
typedef struct Regular {
    Client *client;
    Strength strength;
    StoryBot chores; // logs in, makes the trainer, and closes the pages that come unasked
    bool has_report; // of a fight that has just ended; the owner clears it
    FightReport report;
    int64_t answered_id; // of the latest challenge
    int64_t refused_id;  // of one that the server would not let it accept
} Regular;

// Does whatever can be done without waiting for the server. False, with the link's `problem`, if it cannot go on.
bool regular_act(Regular *regular);

// Logged in, in no fight, and waiting for no reply. It may be queued.
bool regular_is_free(const Regular *regular);

// With a borrowed party, drawn afresh. `pool` may be NULL.
void regular_queue(Regular *regular, MatchKind kind, const char *pool);
