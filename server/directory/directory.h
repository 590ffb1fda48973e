// Who is online on the other servers of the world. Each server announces its own players on the bus, so an entry can be
// a quarter of a second old: use it to show and to address, and never to decide who may write (see runtime/claims.h).
//
// A player who is moving, or whose server has gone, stays listed for a while, so that their friends see no gap.
#pragma once

#include "server/runtime/loading.h"
#include "server/runtime/peer.h"
#include "server/store/sharing.h"

enum { DIRECTORY_GRACE_MS = 6000 };

typedef enum Whereabouts { WHEREABOUTS_HERE, WHEREABOUTS_MOVING, WHEREABOUTS_GONE } Whereabouts;

// Who may watch a fight, unless a block parts them from one of its players.
typedef enum Gallery { GALLERY_NOBODY, GALLERY_FRIENDS, GALLERY_ANYONE } Gallery;

// What the other servers know of a player.
typedef struct Sighting {
    PlayerId id;
    ServerId server; // that they are on, or are going to
    int64_t visit;   // greater for each later login, on whichever server
    Whereabouts whereabouts;
    char name[NAME_SIZE];
    int64_t name_id; // a hash of the name's key
    char address[PEER_ADDRESS_SIZE];
    int64_t forwarded_login; // the serial of their login, if a gateway gave that address; or else 0
    bool is_moderator;

    // The describe_player hooks fill in the rest.
    bool is_muted;
    Activity activity; // offline until they have a trainer
    char map[KEY_SIZE];
    Deed title;
    int rating;
    FightId fight; // while it is unfinished
    bool is_between_players;
    Gallery gallery;
    PlayerId fighters[SEATS_MAX];
    int fighter_count;
    const PlayerId *friends; // borrowed
    int friend_count;
} Sighting;

// NULL unless that player is online elsewhere. It lasts until the call or the hook returns.
const Sighting *directory_find(const Runtime *runtime, const Lookup *lookup);
const Sighting *directory_find_id(const Runtime *runtime, PlayerId id);

// These go through every entry, and then give NULL.
const Sighting *directory_first(const Runtime *runtime);
const Sighting *directory_next(const Sighting *sighting);
int directory_count(const Runtime *runtime);

// Whether that player is online on another server, and has a trainer.
bool directory_has_trainer(const Runtime *runtime, PlayerId id);

// One of this server's own players, as the others know them. It borrows from the scratch arena.
Sighting directory_describe(Runtime *runtime, const Player *player);

bool sighting_has_friend(const Sighting *sighting, PlayerId id);

// Each sends an event on whichever server its listeners are. It is lost for one who is moving just then.
void directory_send(Runtime *runtime, PlayerId id, const Event *event);
void directory_send_to_all(Runtime *runtime, const Event *event);
void directory_send_to_moderators(Runtime *runtime, const Event *event);
