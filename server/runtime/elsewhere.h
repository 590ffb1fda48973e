// What a call does when another server has what it needs. These are needs, as in needs.h: after false, return at once.
// On a server that is alone each is true at once.
#pragma once

#include "server/runtime/call.h"
#include "server/runtime/servers.h"
#include "server/runtime/shared.h"

enum {
    WAIT_GAP_MS = 20,
    WAIT_MS_MAX = 15000, // for another server, which is over twice as long as a lease
};

// Only one call in the world has the claim at a time, until it is answered. What it reads after that is up to date.
bool need_claim(Call *call, ClaimKey key);

// The copy has been read since the call began, and since it took its last claim.
bool need_fresh(Call *call, const Shared *shared);

// This server is the steward. Otherwise the caller is moved there.
bool need_steward(Call *call);

// For a load that met another server's claim. Whichever of the two players would lose nothing is moved to the other,
// and the caller if both would. A login is sent to that server, and a host's command is relayed to it. If that server
// takes no players, as when it is draining, it is asked to give the player up.
void call_follow_player(Call *call);

// Refuses with `moved`, and moves the caller if they are logged in.
void call_send_to(Call *call, const OtherServer *to);

// Dispatches the call again shortly. If `silent` is not 0, it also waits while that server is not heard from or owes
// the call a reply, for up to WAIT_MS_MAX.
void call_wait(Call *call, ServerId silent);

// Dispatches the call again shortly, or gives false if it has waited for `most_ms` in all.
bool call_wait_at_most(Call *call, int most_ms);

// The connection whose wait is over, or NULL; and when the next may be.
Connection *waits_take_due(Runtime *runtime);
int64_t waits_due_ms(const Runtime *runtime);
void waits_free(Runtime *runtime);
