// The player's expedition, the boards, and the finished run that is being looked at.
#pragma once

#include "client/model/client.h"

typedef enum RunBoard { RUN_BOARD_TODAY, RUN_BOARD_YESTERDAY, RUN_BOARD_WEEK, RUN_BOARD_COUNT } RunBoard;

typedef struct ExpeditionMirror {
    bool has_view;
    bool is_fresh; // it has been asked for since its page was turned to, and since the login
    ExpeditionView view;
    Arena arena;
    int64_t tomorrow_ms;

    RunBoard board;
    bool has_leaders;
    ExpeditionBoard leaders;
    Arena leaders_arena;

    bool shows_watched; // the recap is of `watched`, from a board, and not of the player's last run
    ExpeditionView watched;
    Arena watched_arena;
    int recap_cursor; // kept while one of its fights is watched
} ExpeditionMirror;

static inline ExpeditionMirror *client_expedition(const Client *client) {
    return client->states[CLIENT_FEATURE_expedition];
}

bool client_is_on_expedition(const Client *client);
const ExpeditionView *expedition_recap(const Client *client);

// Each gives NULL if the map has no such stop. The second is the one that the run visited.
const StopView *view_stop_at(const ExpeditionView *view, int stage, int lane);
const StopView *view_visit_at(const ExpeditionView *view, int stage);

// How one of the party stands to the creature that a stop sends out first. `stop` may be NULL.
typedef struct TypeEdge {
    bool is_strong;
    bool is_weak;
} TypeEdge;

TypeEdge expedition_edge(const Client *client, const BorrowedView *creature, const StopView *stop);

// Each does nothing while another such call is unanswered.
void expedition_set_out(Client *client, const ExpeditionStart *start);
void expedition_take_option(Client *client, const RunOptionView *option);
void expedition_change_lead(Client *client, int slot);
void expedition_give_up(Client *client);

// Each turns to its page; the last two once the server has agreed.
void expedition_show_board(Client *client, RunBoard board);
void expedition_show_last_run(Client *client);
void expedition_watch_leader(Client *client, int index);
void expedition_watch_fight(Client *client, int stage);

// The page that the recap was reached from.
Stage expedition_before_recap(const Client *client);
