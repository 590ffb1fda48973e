// A player's friends, and those whom they block. Each is one player's own choice, and needs no consent.
#pragma once

#include "server/core/players.h"

void contacts_adopt(Player *player, const StoredPlayer *stored);
Relation contacts_relation(const Player *player, PlayerId other);

// By the id of its record, or NULL.
const Contact *contacts_find_row(const Player *player, int64_t id);

// False when the list is full. A block ends the trade offers between the two.
bool contacts_set(Server *server, Player *player, const Account *other, Relation relation);

// Tells those friends who count the player as one too that they have come or gone.
void contacts_announce(Server *server, const Player *player);

// Takes a deleted account off the lists of the players in memory. The store does it for the rest.
void contacts_forget_everywhere(Server *server, const Account *account);
