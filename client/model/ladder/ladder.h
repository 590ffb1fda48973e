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
    Formats formats; // likewise
    Arena formats_arena;
    TeamViews saved; // likewise, and after each change
    Arena saved_arena;
    int party;                  // see parties.h
    char refusal[PROBLEM_SIZE]; // why that party may not fight a rated battle, if the server has said so

    Board board;
    bool has_leaders;
    Leaderboard leaders;
    Arena leaders_arena;
} LadderMirror;

static inline LadderMirror *client_ladder(const Client *client) {
    return client->states[CLIENT_FEATURE_ladder];
}

// Each is NULL if the server has not listed it. The key may be NULL.
const FormatView *ladder_format(const LadderMirror *ladder);
const FormatView *ladder_format_with_key(const LadderMirror *ladder, const char *key);

// Fetches the saved teams again. The one with that id, unless it is 0, then becomes the party to bring.
void ladder_fetch_teams(Client *client, int64_t id);

// A player who is queued is queued again on the new terms.
void ladder_pick_party(Client *client, int party);
void ladder_set_private(Client *client, bool is_private);

void ladder_join(Client *client, MatchKind kind);
void ladder_leave(Client *client);
void ladder_take_stand_in(Client *client);
void ladder_show_board(Client *client, Board board);

// In the queue so far.
int ladder_waited_s(const Client *client);
