// A tournament's life, from being held to being forgotten. Each function saves what it changes, and sees that the
// players concerned are told. The caller has made every check.
#pragma once

#include "common/ladder/standings.h"
#include "server/tournaments/state.h"

enum {
    STARTS_WITHIN_S = 30 * DAY_S, // of being held
    LATE_START_S = 3600,          // one that is due while the server is down still starts, if it is back by then
};

// `holder` is NULL for the weekly one.
Tournament *tournament_hold(Runtime *runtime, const TournamentTerms *terms, const Player *holder);

// For an open one. Each takes the place of any entry that the player has.
void tournament_enter(Runtime *runtime, Tournament *tournament, const Player *player, SpeciesList team, int rest_s);
void tournament_invite(Runtime *runtime, Tournament *tournament, const Player *player);

// For an unfinished one. Before the start only ENTRY_DROPPED is remembered, and any other entry is deleted. After it,
// the entrant forfeits any game that they are in.
void tournament_remove(Runtime *runtime, Tournament *tournament, Entry *entry, EntryStatus why);

// With the computer's, if it fills the places.
int tournament_count_starters(const Tournament *tournament);

// For an open one with two starters or more.
void tournament_start(Runtime *runtime, Tournament *tournament);

// For a running one whose bracket has changed: pairs what can be paired, and finishes it if nothing is left to play.
void tournament_advance(Runtime *runtime, Tournament *tournament);

// Begins the wait for a match's next game, rests included.
void tournament_call_game(Runtime *runtime, Tournament *tournament, Fixture *fixture);

// The unfinished fight of a match, or NULL.
struct LiveFight *tournament_live_game(const Runtime *runtime, const Tournament *tournament, const Fixture *fixture);

// Finishes it without a winner, and voids its live games. The second also takes away its name and its trophy.
void tournament_call_off(Runtime *runtime, Tournament *tournament);
void tournament_annul(Runtime *runtime, Tournament *tournament);

// Starts or calls off an open one whose time has come. Otherwise it gives the Unix time at which to ask again.
int64_t tournament_keep_time(Runtime *runtime, Tournament *tournament);
