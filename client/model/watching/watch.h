// Other players' fights: the lists of live and kept ones, and the one that is being watched.
#pragma once

#include "client/model/fights/playback.h"

typedef struct MatchList {
    bool has_arrived;
    Matches matches;
    Arena arena;
    int cursor;
} MatchList;

typedef struct WatchMirror {
    MatchList live;
    int64_t live_due_ms;
    MatchList kept;
    char replays_owner[NAME_SIZE]; // whose replays are listed; empty for the player's own
    Stage before_kept;

    FightId id; // 0 unless watching, or about to
    Playback fight;
    Stage before_fight;
    int rejoins_left; // after a lost connection
    int64_t rejoin_due_ms;
} WatchMirror;

static inline WatchMirror *client_watch(const Client *client) {
    return client->states[CLIENT_FEATURE_watch];
}

// Each turns to its page. Leaving the page of a watched fight, by any way, stops the watching.
void watch_list_live(Client *client);
void watch_list_kept(Client *client, const char *name);
void watch_join(Client *client, FightId id);

// Turns to the page only if that player is in a fight that can be watched. Otherwise a toast says why not.
void watch_player(Client *client, const char *name);

// Whether friends are kept from watching this player's fights against the computer.
void watch_set_private(Client *client, bool is_private);

void match_list_move(MatchList *list, int index);
