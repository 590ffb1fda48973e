// Other people's fights: the lists of live and kept ones, and the one that is being watched.
#pragma once

#include "client/model/flow.h"
#include "client/model/telling.h"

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
    char keeper[NAME_SIZE]; // whose replays are listed; empty for the player's own
    Page before_kept;

    FightId id; // 0 unless watching, or about to
    FightMirror fight;
    Page before_fight;
    int rejoins_left; // after a lost connection
    int64_t rejoin_due_ms;
} WatchMirror;

// Each turns to its page. Leaving the page of a watched fight, by any way, stops the watching.
void watch_list_live(Client *client);
void watch_list_kept(Client *client, const char *name);
void watch_join(Client *client, FightId id);

void match_list_move(MatchList *list, int index);

// Takes over the arena that holds the view.
void watch_on_view(Client *client, const FightView *view, Arena *arena);
void watch_on_login(Client *client);

// Keeps the live list fresh while it is on show, and returns the next deadline.
int64_t watch_advance(Client *client);
void watch_clear(WatchMirror *watch);
