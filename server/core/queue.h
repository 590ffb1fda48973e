// The ladders' queue. Two players are paired once their ratings are within the window of whichever has waited longer.
// It is not stored: a place is lost with the connection. Near ratings pair off at once, so the queue stays short.
#pragma once

#include "server/core/matches.h"

enum { WINDOW_FIRST = 100, WINDOW_GROWTH_PER_S = 25, QUEUE_TICK_MS = 1000 };

typedef struct Seeker {
    Contestant contestant;
    MatchKind kind;
    int64_t since_ms;
    bool was_offered_stand_in;
    struct Seeker *prev, *next;
} Seeker;

typedef struct Queue {
    Seeker *seekers; // longest waiting first
    int64_t due_ms;
} Queue;

// Each tells the player. Leaving does nothing to one who is not queued.
void queue_join(Server *server, Contestant contestant, MatchKind kind);
void queue_leave(Server *server, Player *player, QueueState state);

// Widens the windows, and returns the next deadline.
int64_t queue_advance(Server *server);
