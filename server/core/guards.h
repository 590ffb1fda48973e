// The beacons' guard posts. There are few, so all stay in memory. A guard retires when it is next looked at after its
// time is up, which no player can tell from its retiring on the second.
#pragma once

#include "server/core/players.h"

// Matches the stored posts to the content's regions. A guard with a species that has gone retires.
void guards_adopt(Server *server, const Post stored[static REGIONS_MAX]);

Post *guards_post(Server *server, const Region *region);

// Call when a fight that carries a post has ended.
void guards_settle(Server *server, const Fight *fight);

// Tells a connected player what has happened to their guards, once.
void guards_send_digest(Server *server, Player *player);
void guards_save(Server *server, const Post *post);
void guards_retire_all(Server *server, PlayerId owner);
