// What a call has done so far about things that another server has. Most calls never have one.
#pragma once

#include "server/runtime/claims.h"

enum { CALL_CLAIMS_MAX = 2 };

typedef struct Detour {
    int64_t since_ms;

    // From its last load, which another server's claim stopped. `holder` is good for one dispatch.
    ServerId holder;
    PlayerId held_player;
    bool is_partly_here; // this server has someone who must be beside that player
    bool only_looks;     // see need_player_or_snapshot
    int64_t ask_again_ms;

    ClaimKey claims[CALL_CLAIMS_MAX]; // that it holds until it is answered
    int claim_count;
    bool must_wait;  // another server had the last that it asked for
    int64_t refresh; // see shared_refresh; 0 before it has asked

    ServerId relayed_to;
    Buffer reply;
} Detour;
