// A player in memory. The runtime's own part is here, and each feature's part follows it, known only to that feature.
#pragma once

#include "proto/messages.h"
#include "server/runtime/account.h"
#include "server/runtime/outbox.h"

#include <uthash.h>

typedef struct Mark Mark;

// What of one holder, such as a player or a fight, awaits the next batch (see commits.h). It starts zeroed.
typedef struct Unsaved {
    BatchNumber last_batch; // the newest that it has changed
    Mark *marks;
} Unsaved;

// An account's last `op`, with the reply that a repeat gets.
typedef struct Receipt {
    PlayerId id;
    char op[OP_BYTES_MAX + 1]; // empty when there is none
    char method[KEY_SIZE];
    Bytes reply;
    bool is_provisional; // what the call did ends with its connection, so on another a repeat runs again
} Receipt;

typedef struct Player {
    Account account;
    Receipt receipt;    // the player owns its reply
    bool has_made_call; // the receipt's, on the present connection
    bool is_deleted;    // it holds its name until the deletion is committed
    bool is_set_aside;  // a damaged value was written, so nobody may play it
    bool is_pinned;     // its group stays in memory, though none of it is connected
    struct Connection *connection;
    const size_t *part_offsets; // by feature

    Unsaved unsaved;
    struct Player *next_in_group; // a ring of those who come into memory and leave it together
    struct Player *changed_prev, *changed_next;
    struct Player *idle_prev, *idle_next;
    UT_hash_handle by_id;
    UT_hash_handle by_name;
    UT_hash_handle by_key;
} Player;

static inline void *player_part(const Player *player, int feature) {
    return (char *)player + player->part_offsets[feature];
}

// A feature's part, which is const if the player is.
// NOLINTBEGIN(bugprone-macro-parentheses): a type's name cannot be put in parentheses
#define PLAYER_PART(player, Type, feature) \
    _Generic((player), const Player *: (const Type *)player_part(player, feature), Player *: (Type *)player_part(player, feature))
// NOLINTEND(bugprone-macro-parentheses)
