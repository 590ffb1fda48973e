// The list of tournaments, the one that is on show, and the player's own part in any. The first two are fetched again
// every so often while they are shown.
#pragma once

#include "client/model/client.h"
#include "client/text/sentence.h"

enum {
    OWN_TOURNAMENTS_MAX = 16, // beyond this, further invitations are only in the list
    REST_S = 20,              // that the player has before each game, to see the last result and the table
    TOURNAMENTS_KEY = '0',
};

// An unfinished one that the player is playing in, or is invited to.
typedef struct OwnTournament {
    int64_t id;
    char name[NAME_SIZE];
    bool is_invited;
    bool is_running;
    char opponent[NAME_SIZE]; // empty unless a game is about to start
    int round;
    int game;
    bool is_resting;
    int64_t rest_ends_ms;
    int64_t wait_ends_ms;
} OwnTournament;

typedef enum TournamentSection {
    SECTION_MATCHES,
    SECTION_STANDINGS,
    SECTION_SUMMARY, // only --plain has it apart
} TournamentSection;

typedef struct TournamentMirror {
    OwnTournament own[OWN_TOURNAMENTS_MAX];
    int own_count;
    Sentence news; // held back while a tournament's game is on show, so as not to spoil its end
    int64_t news_id;

    bool has_list;
    TournamentList list;
    Arena list_arena;
    int64_t listed_ms;
    int list_cursor;

    int64_t id; // of the one on show
    bool has_view;
    TournamentView view;
    Arena view_arena;
    TournamentSection section;
    int round;     // that is shown; 0 follows the present one
    int slot;      // under the cursor, in that round
    int place;     // under the cursor, in the standings
    bool is_moved; // the player has moved the cursor, so it no longer follows their own match

    int64_t due_ms; // of whichever is shown
} TournamentMirror;

static inline TournamentMirror *client_tournaments(const Client *client) {
    return client->states[CLIENT_FEATURE_tournaments];
}

// Turns to its page.
void tournament_open(Client *client, int64_t id);

// For the one on show. Each keeps within what exists.
void tournament_show_round(Client *client, int round);
void tournament_move_to_slot(Client *client, int slot);
int tournament_shown_round(const TournamentMirror *mirror);
int tournament_slot_count(const TournamentMirror *mirror);

// NULL unless that match is in the view.
const PairingView *tournament_match(const TournamentView *view, int round, int slot);

// Makes a call that changes the one on show, and then fetches it again.
void tournament_act(Client *client, const Request *request);

// The player's game that starts soonest, or NULL.
const OwnTournament *tournament_next_game(const Client *client);

// The name of its format, or its key if the server has not listed that.
const char *tournament_format_name(const Client *client, const char *key);

// By the server's clock. 0 until the list has come.
int64_t tournaments_now_s(const Client *client);
