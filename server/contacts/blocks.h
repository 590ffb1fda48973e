// Private to this folder: each player's blocks, both those that they made and those made against them. So any one
// player in memory is enough to tell whether a block parts them from another, who need not be.
#pragma once

#include "server/runtime/loading.h"

typedef struct Block {
    PlayerId other;
    bool is_own;    // the player blocks the other
    bool is_theirs; // the other blocks the player
} Block;

extern const RecordQuery blockers_of_player;

// Call once the player's contacts have been adopted.
void blocks_adopt(Player *player, const PlayerRows *rows);

// Notes it for both. They stay in memory until the change is committed, so that neither is loaded without it. `other`
// may be the snapshot of a player whom another server has, and that server is then told.
void blocks_set(Runtime *runtime, Player *blocker, const Player *other, bool is_blocked);

extern const Topic BlockChange_topic;

// Lifts any block that a deleted account had made against the player.
void blocks_forget_blocker(Player *player, PlayerId deleted);

// NULL if neither blocks the other.
const Block *blocks_find(const Player *player, PlayerId other);
