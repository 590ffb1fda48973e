// A player's friends, and those whom they block. Each is one player's own choice, and needs no consent.
#pragma once

#include "server/features.h"
#include "server/runtime/call.h"

typedef struct Contact {
    int64_t id;
    PlayerId owner;
    PlayerId other;
    char name[NAME_SIZE];
    Relation relation;
} Contact;

extern const RecordType Contact_record;
extern const RecordQuery contacts_of_player;

typedef struct Contacts {
    Contact *all;         // owned
    struct Block *blocks; // owned, and in order of id; see blocks.h
    int count;
    int block_count;
} Contacts;

#define contacts_of(player) PLAYER_PART(player, Contacts, FEATURE_contacts)

Relation contacts_relation(const Player *player, PlayerId other);

// False when the list is full.
bool contacts_set(Runtime *runtime, Player *player, const Player *other, Relation relation);

// It leaves a block as it is.
void contacts_drop_friend(Runtime *runtime, Player *player, PlayerId friend);

// Refuses the call if the other player is the caller. `verb` is what the caller wanted to do.
bool contacts_check_other(Call *call, const Player *other, const char *verb);
