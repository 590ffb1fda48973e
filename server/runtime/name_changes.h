// Other players' records hold copies of a name, on whichever server those players are. So when an account is renamed or
// deleted, every server runs the name_changed hooks.
#pragma once

#include "server/runtime/player.h"
#include "server/runtime/topic.h"

typedef struct NameChanged {
    PlayerId player;
    char old_name[NAME_SIZE];
    char name[NAME_SIZE]; // UNNAMED_PLAYER after a deletion
    bool is_deleted;
} NameChanged;

// For a feature that passes one on to the steward.
const MessageType *NameChanged_type(void);
extern const Topic NameChanged_topic;

void name_changes_note_renaming(Runtime *runtime, const Player *player, const char *old_name);
void name_changes_note_deletion(Runtime *runtime, const Player *player);
