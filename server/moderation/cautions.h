// What a player must be sure to read: a warning, or that they have been renamed. A caution is stored, and sent at every
// login, until the player acknowledges it.
#pragma once

#include "server/features.h"
#include "server/runtime/loading.h"

enum { UNREAD_WARNINGS_MAX = 5 }; // besides which, a player has only the last caution about their name

extern const RecordQuery cautions_of_player;

// A feature's part of a Player.
typedef struct Cautions {
    struct Caution *unread; // an owned list, oldest first
} Cautions;

int cautions_count_warnings(const Player *player);

// Stores it, and sends it if the player is connected.
void cautions_add(Runtime *runtime, Player *player, CautionKind kind, const char *detail);

// Does nothing for one that has gone already.
void cautions_acknowledge(Runtime *runtime, Player *player, int64_t id);

void cautions_adopt(const Runtime *runtime, Player *player, const PlayerRows *rows);
void cautions_release(Player *player);
void cautions_send_all(Runtime *runtime, Player *player);
void cautions_note_renaming(Runtime *runtime, Player *player, const char *old_name);
