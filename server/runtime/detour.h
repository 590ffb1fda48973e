// What a call has done so far about things that another server has. Most calls never have one.
#pragma once

#include "server/runtime/claims.h"

enum { CALL_CLAIMS_MAX = 2 };

typedef struct Detour {
    int64_t since_ms; // when this was made, from which its waits are limited

    // From its last load, if another server had a claim that it needed. `holder` is cleared once it has been acted on.
    ServerId holder;
    PlayerId held_player;
    bool is_partly_here;  // this server has someone who must be beside that player
    bool only_looks;      // see need_player_or_snapshot
    int64_t ask_again_ms; // when the holder may next be asked for the player

    ClaimKey claims[CALL_CLAIMS_MAX]; // that it holds until it is answered
    int claim_count;
    bool must_wait;  // another server had the last that it asked for
    int64_t refresh; // see shared_refresh; 0 before it has asked

    ServerId relayed_to; // see relay.h
    Buffer reply;        // from there, once it has come
} Detour;
