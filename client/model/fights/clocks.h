// The clock of the fight that the player is in or watches, counted down here between the server's messages. It is only
// for showing: the server decides who is out of time.
#pragma once

#include "client/model/fights/playback.h"

enum { HURRY_S = 10 }; // with no more than this left, a front end warns the player

typedef struct ClockMirror {
    FightId id;
    int turn;
    int64_t began_ms; // when the turn would have begun, had it never been paused
    bool is_paused;
    int64_t paused_ms;
    int64_t own_used_ms;      // it stops when the player has chosen
    bool is_away[SIDE_COUNT]; // by Side
    int64_t back_by_ms[SIDE_COUNT];
} ClockMirror;

static inline ClockMirror *client_clock(const Client *client) {
    return client->states[CLIENT_FEATURE_clock];
}

// In whole seconds, rounded up, and by Side. The server does not say when another player has chosen, so their bank
// stands as the turn began unless they must still be choosing. It may then drop, but it never goes back up.
typedef struct ClockReading {
    int turn_s;
    int bank_s[SIDE_COUNT];
    bool is_paused;
    bool is_away[SIDE_COUNT];
    int return_s[SIDE_COUNT];
} ClockReading;

// For a fight whose view has a clock.
ClockReading clocks_read(const Client *client, const Playback *fight);

void clocks_on_view(Client *client, const FightView *view);

// For the fight that is on show. Returns when the reading next changes.
int64_t clocks_advance(Client *client, const Playback *fight);

// Who has dropped, and for how long they may stay away. Empty while both sides are there.
Sentence word_absence(const ClockReading *reading, const FightView *view);
