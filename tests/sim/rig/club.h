// Trainers on a bare server (bare.h) under the default settings, all behind one address.
#pragma once

#include "tests/sim/rig/bare.h"

#define CLUB_PASSWORD "tallow and wick"

ConnectionId club_visit(Bare *bare);

// The first registers and makes a trainer.
ConnectionId club_join(Bare *bare, const char *name);
ConnectionId club_log_in(Bare *bare, const char *name);

// Each lets a quarter of a second pass first, which pays for the call. The first gives the reply's error, or NULL. The
// second gives its result, and fails the test on an error.
json_t *club_try(Bare *bare, ConnectionId id, const Request *request);
json_t *club_call(Bare *bare, ConnectionId id, const Request *request);

// Every frame that the connection has been sent since this was last asked, replies included, as text.
const char *club_news(Bare *bare, ConnectionId id);

// Each gives the fight's id. The second is a rated duel.
int club_challenge(Bare *bare, ConnectionId challenger, ConnectionId challenged);
int club_pair(Bare *bare, ConnectionId first, ConnectionId second);
void club_forfeit(Bare *bare, ConnectionId loser);

int club_leader(Bare *bare, ConnectionId id);
const char *club_name(Bare *bare, ConnectionId id);

// Leaves the player's party to guard the first beacon, which it lights for them.
void club_post_guard(Bare *bare, ConnectionId id);
