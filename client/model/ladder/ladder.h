// The player's place in a queue, the terms that they like to play on, and the leaderboards.
#pragma once

#include "client/model/client.h"

enum { OWN_PARTY = -1 };

typedef struct LadderMirror {
    bool is_queued;
    bool offers_stand_in;
    MatchKind kind;
    int64_t joined_ms;

    bool is_private; // for challenges too
    Loans loans;     // fetched at each login
    Arena loans_arena;
    int party; // one of the loans, or the player's own after the last of them

    Board board;
    bool has_leaders;
    Leaderboard leaders;
    Arena leaders_arena;
} LadderMirror;

static inline LadderMirror *client_ladder(const Client *client) {
    return client->states[CLIENT_FEATURE_ladder];
}

// NULL for the player's own party, which is any number that names no loan.
const LoanView *ladder_loan(const LadderMirror *ladder, int party);

// A player who is queued is queued again on the new terms.
void ladder_pick_party(Client *client, int party);
void ladder_set_private(Client *client, bool is_private);

void ladder_join(Client *client, MatchKind kind);
void ladder_leave(Client *client);
void ladder_take_stand_in(Client *client);
void ladder_show_board(Client *client, Board board);

// In the queue so far.
int ladder_waited_s(const Client *client);
