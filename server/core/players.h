// The players and fights in memory. Each has one copy, which is the truth; the store follows it.
//
// A fight and the players seated in it are a group, loaded and evicted together. A group leaves memory only when none
// of it is connected, no clock runs on it and all of it is committed, and only in server_advance, so pointers hold
// throughout a call.
#pragma once

#include "server/core/outbox.h"
#include "server/core/server.h"

#include <uthash.h>

#define SET_ASIDE_MESSAGE "That account's saved data is damaged, so it is set aside and kept. Ask the host to mend it."

typedef struct Player Player;

typedef struct LiveFight {
    Fight fight;
    Player *players[SIDE_COUNT]; // NULL where the seat has no player
    BatchNumber last_batch;
    struct LiveFight *changed_prev, *changed_next;

    // While two players are fighting it.
    int64_t clocked_ms; // when its clock last caught up
    Player *watchers;
    int watcher_count;
    struct LiveFight *running_prev, *running_next;
} LiveFight;

// One of a player's creatures, trades or contacts.
typedef struct Belonging {
    RecordKind kind;
    int64_t id;
} Belonging;

// What of a player awaits the next batch.
typedef struct Unsaved {
    bool account;
    bool receipt;
    bool trainer;
    bool footing;
    bool standings;
    Belonging *belongings; // changed, added or gone
    int belonging_count;
    int belonging_capacity;
} Unsaved;

// What a player has been told of the room's moves. One who is in neither list is looking at a fight.
typedef struct Sight {
    int64_t moves_seen;
    int64_t behind_since_ms; // NEVER unless among those who are behind
    Player *prev, *next;     // there, or among the room's informed
} Sight;

struct Player {
    Account account;
    Receipt receipt;    // the player owns its reply
    bool has_made_call; // the receipt's, on the present connection
    bool is_deleted;    // it holds its name until the erasure is committed
    bool is_set_aside;  // a damaged value was written, so nobody may play it
    bool has_trainer;
    Trainer trainer;
    Collection collection;
    Standings standings;
    Trade *trades; // owned; the other party has a copy of each
    int trade_count;
    Contact *contacts; // owned
    int contact_count;
    LiveFight *fight; // current or just ended

    struct Connection *connection;
    struct Room *room;
    Sight sight;
    struct Challenge *challenge; // the one that this player has sent
    int challenges_received;
    struct Seeker *seeker; // the player's place in a ladder's queue
    LiveFight *watched;
    int64_t chat_paid_ms; // when the player's chat allowance is full again

    Unsaved unsaved;
    BatchNumber last_batch;
    struct Player *changed_prev, *changed_next;
    int64_t walked_due_ms;
    struct Player *walked_prev, *walked_next;
    struct Player *watcher_prev, *watcher_next;
    struct Player *idle_prev, *idle_next;
    UT_hash_handle by_id;
    UT_hash_handle by_name;
    UT_hash_handle by_key;
};

typedef struct Players {
    Player *by_id;
    Player *by_name;
    Player *by_key;
    Player *idle; // to be considered for eviction
    int online;
    PlayerId *set_aside; // those found damaged since the start
    int set_aside_count;
} Players;

// NULL when the player is not in memory, which says nothing of the store.
Player *players_find(const Server *server, const Lookup *lookup);
Player *players_find_id(const Server *server, PlayerId id);

// Takes a new account, with the next id, into memory.
Player *players_create(Server *server, const Account *account);

// Takes in what the store has loaded, unless memory already has it. Returns the player that was asked for.
Player *players_adopt(Server *server, const Loaded *loaded);

// Logs the damage that a store job met, and turns away the players whose accounts hold it.
void players_set_aside(Server *server, const Damage *damage);

// Call when something that kept a player in memory has ended.
void players_consider_evicting(Server *server, Player *player);
void players_evict(Server *server);
void players_free(Server *server);

void player_set_receipt(Player *player, const char *op, const char *method, Bytes reply);

static inline bool player_is_fighting(const Player *player) {
    return player->fight && !fight_is_over(&player->fight->fight);
}

// For a player who has a fight.
static inline Side player_side(const Player *player) {
    return player->fight->players[SIDE_FIRST] == player ? SIDE_FIRST : SIDE_SECOND;
}

// The other player in this one's fight, or NULL.
static inline Player *player_opponent(const Player *player) {
    return player->fight ? player->fight->players[side_other(player_side(player))] : NULL;
}
