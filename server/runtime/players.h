// The players in memory. Each has one copy, which is the truth; the store follows it.
//
// Players who share something, such as a fight, are a group, and are loaded and evicted together. A group leaves memory
// only when none of it is connected or pinned and all of it is committed, where every read that is out can see it
// (reads.h). It leaves only in runtime_advance, so pointers hold throughout a call.
#pragma once

#include "server/runtime/loading.h"

#define SET_ASIDE_MESSAGE "That account's saved data is damaged, so it is set aside and kept. Ask the host to mend it."

typedef struct Players {
    Player *by_id;
    Player *by_name;
    Player *by_key;
    Player *idle;     // to be considered for eviction
    Player *sent_off; // to be freed once their last changes have been copied; linked by `idle_next`
    int online;
    int64_t names_given; // to new and renamed accounts, since the start
    size_t part_offsets[FEATURES_MAX];
    size_t player_size;
    PlayerId *set_aside; // those found damaged since the start
    int set_aside_count;
} Players;

void players_start(Runtime *runtime);

// NULL when the player is not in memory, which says nothing of the store.
Player *players_find(const Runtime *runtime, const Lookup *lookup);
Player *players_find_id(const Runtime *runtime, PlayerId id);

// These go through every player in memory, and then give NULL.
Player *players_first(const Runtime *runtime);

static inline Player *players_next(const Player *player) {
    return player->by_id.next;
}

int players_count_online(const Runtime *runtime);

// The accounts that have been found damaged since the start.
int players_count_set_aside(const Runtime *runtime);

// Takes a new account, with a new id, into memory.
Player *players_create(Runtime *runtime, const Account *account);
void players_save_account(Runtime *runtime, Player *player);

// Changes the name of the account alone. To rename a player, see accounts/renaming.h.
void players_set_name(Runtime *runtime, Player *player, const AccountName *name);

// Deletes all that is stored of a player who is neither connected nor fighting, and takes their name out of what others
// keep. Only the account stays, marked as deleted, to hold the name (see accounts/held_names.h).
void players_delete(Runtime *runtime, Player *player);

// Takes in what the store has loaded, unless memory already has it.
void players_adopt(Runtime *runtime, const Load *load);

// A copy for reading, which nobody else can find. The caller frees it.
Player *players_make_snapshot(const Runtime *runtime, const PlayerRows *rows);
void players_free_snapshot(const Runtime *runtime, Player *snapshot);

// `player` must be in no group when joining.
void players_join_group(Player *player, Player *other);
void players_leave_group(Runtime *runtime, Player *player);

// Counts an account as damaged, and keeps it from being played. Returns the player if they are in memory.
Player *players_set_aside(Runtime *runtime, PlayerId id);

// Call when something that kept a player in memory has ended.
void players_consider_evicting(Runtime *runtime, Player *player);
void players_evict(Runtime *runtime);

// Gives up a player who is logged out, whatever is uncommitted, with their claim sent to that server unless it is 0.
// Do so for a whole group just before a commit starts, and call the second once it has.
void players_send_off(Runtime *runtime, Player *player, ServerId to);
void players_free_sent_off(Runtime *runtime);

void players_free(Runtime *runtime);
