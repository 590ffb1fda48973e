// A player in memory. The runtime's own part is here, and each feature's part follows it, known only to that feature.
#pragma once

#include "proto/messages.h"
#include "server/runtime/account.h"
#include "server/runtime/outbox.h"
#include "server/store/sharing.h"

#include <uthash.h>

typedef struct Mark Mark;

// The changes that a player, a fight or the like has marked for the next batch (see commits.h). It starts zeroed.
typedef struct Unsaved {
    BatchNumber last_batch; // the newest batch that holds one of its changes
    Mark *marks;
} Unsaved;

// An account's last `op`, with the reply that a repeat gets.
typedef struct Receipt {
    PlayerId id;
    char op[OP_BYTES_MAX + 1]; // empty when there is none
    char method[KEY_SIZE];
    Bytes reply;
    bool is_provisional; // the call's effect ends with its connection, so a repeat on a new one runs again
} Receipt;

typedef struct Player {
    Account account;
    Receipt receipt;    // the player owns its reply
    bool has_made_call; // the receipt's call has run on the present connection
    bool is_deleted;    // only the account is left, to hold its name
    bool is_going;      // it was deleted while in memory, so its other parts are out of date
    bool is_set_aside;  // one of its rows is damaged, so nobody may play it
    bool is_pinned;     // its group stays in memory, though none of it is connected
    bool is_expected;   // likewise, since another server has sent them here (moves.h)
    bool was_moved;     // their present login is the end of a move
    int64_t arrived_ms; // when they logged in, or began to be expected
    ServerId moving_to; // set only as they leave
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
