// Sends players to another server of the world. A move is one commit: it holds their last changes here and passes on
// their claims. Then their clients are told where to resume, and the other server loads them as at any login.
//
// Nobody moves alone who shares something with others, such as a fight. All those are a circle, and move together.
#pragma once

#include "server/runtime/player.h"
#include "server/runtime/servers.h"
#include "server/runtime/topic.h"

enum {
    ARRIVAL_MS = 3000,    // for which a player who was sent here is expected
    MOVE_REST_MS = 30000, // after a move, in which another player's call cannot move them again
};

typedef struct Circle {
    PlayerId *ids; // owned
    int count;
    int capacity;
} Circle;

// For an add_companions hook. Adding someone twice does nothing.
void circle_add(Circle *circle, PlayerId id);

typedef enum Ties {
    TIES_NONE,
    TIES_SOME,  // someone in the circle would lose something by moving, such as an open challenge
    TIES_CLOCK, // someone in it is pinned, as a fight with a clock is
} Ties;

Ties moves_find_ties(const Runtime *runtime, PlayerId id);

// The circle leaves as the next commit starts. Until then nothing about it changes.
void moves_request(Runtime *runtime, PlayerId id, ServerId to);

// Asks the server that has the player to send them here. Unless it `insists`, a circle is sent only if it has no ties,
// and none of it has moved within MOVE_REST_MS.
void moves_ask_for(Runtime *runtime, PlayerId id, ServerId holder, bool insists);
extern const Topic MoveWish_topic;

// Each brings a player into memory, with no call waiting for them. If another server has them, the first gives up, and
// the second calls moves_ask_for. Either may come to nothing, so try again later.
void moves_load(Runtime *runtime, PlayerId id);
void moves_fetch(Runtime *runtime, PlayerId id, bool insists);

// Whether they are alone in their circle, and it has no ties.
bool moves_is_free_to_go(const Runtime *runtime, PlayerId id);

// Keeps a player in memory until they log in, or for ARRIVAL_MS.
void moves_expect(Runtime *runtime, Player *player);

// Whether any request has yet to depart.
bool moves_are_waiting(const Runtime *runtime);

// Call just before a commit starts.
void moves_depart(Runtime *runtime);

// Gives up on those who have not come, and returns when that is next due.
int64_t moves_expire(Runtime *runtime);

void moves_start(Runtime *runtime);
void moves_free(Runtime *runtime);

// Where to send a peer, in the scratch arena. A peer that has not come by TLS does not know the world's key, so it is
// given the fingerprint too, unless the address is on loopback.
const char *server_address_for(Runtime *runtime, const ServerRow *row, bool is_peer_secure);
