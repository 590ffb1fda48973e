// The ladders' queue. Two players are paired once their ratings are within the window of whichever has waited longer.
// It is not stored: a place is lost with the connection. Near ratings pair off at once, so the queue stays short.
#pragma once

#include "server/ladder/matches.h"

enum { WINDOW_FIRST = 100, WINDOW_GROWTH_PER_S = 25, QUEUE_TICK_MS = 1000 };

typedef struct QueueEntry {
    MatchPlayer match_player;
    MatchKind kind;
    char pool[KEY_SIZE]; // empty for the one that everyone shares
    int64_t since_ms;
    bool was_offered_stand_in;
    struct QueueEntry *prev, *next;
} QueueEntry;

// The player's place, or NULL.
const QueueEntry *queue_entry_of(const Player *player);

// Each tells the player. Leaving does nothing to one who is not queued.
void queue_join(Runtime *runtime, MatchPlayer match_player, MatchKind kind, const char *pool);
void queue_leave(Runtime *runtime, Player *player, QueueState state);

// For a place that has come from another server, in which the player has waited since `entry.since_ms`.
void queue_restore(Runtime *runtime, QueueEntry entry);

int queue_rating(const QueueEntry *entry);

// Whether two ratings are near enough, once the longer waiting of the two players has waited for that long.
bool queue_window_reaches(int rating, int other_rating, int64_t waited_ms);

// Widens the windows.
void queue_advance(Runtime *runtime);
int64_t queue_due_ms(const Runtime *runtime);
