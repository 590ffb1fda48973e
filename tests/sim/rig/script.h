// For tests that say exactly what each player does and when. Calls go through the real client, and what the server
// sent is read back as JSON (tests/harness/json.h). Without faults, a call is answered in no time at all.
#pragma once

#include "tests/harness/json.h"
#include "tests/sim/rig/player.h"

// The devices of a script, in order. Each plays the account of that name.
enum { ASH, BRYN, CORA, DELL, ESME };

// That many players on the map and past the opening, with no rate limits.
Rig *script_begin(uint64_t seed, int count);
void script_end(Rig *rig);

const StoredPlayer *script_stored(const Rig *rig, int who);

// Copies a player's first creature straight into the store until they own that many. A restart must follow.
void script_stock(Rig *rig, int who, int count);

// Likewise, puts coins into a player's purse.
void script_endow(Rig *rig, int who, int coins);

// A crash, after which everyone is back at once.
void script_restart(Rig *rig);

// The player stays away from the first until the second.
void script_drop(Rig *rig, int who);
void script_return(Rig *rig, int who);

// The result, or the error's code. The other outcome fails the test.
json_t *ask(Rig *rig, int who, const Request *request);
const char *denial(Rig *rig, int who, const Request *request);

// The params of the newest such event that the player was sent, or NULL.
json_t *last_heard(const Rig *rig, int who, const char *event);

json_t *fight_of(Rig *rig, int who);

// Each returns the new fight's id. The second waits as long as the ladder takes.
FightId script_challenge(Rig *rig, int from, int to, MatchKind kind);
FightId script_pair(Rig *rig, int first, int second);

void script_choose(Rig *rig, int who, ChoiceView choice);
void script_forfeit(Rig *rig, int who);
