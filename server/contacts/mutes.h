// Private to this folder: who is muted. A player's words outlast their stay in memory, in offers, guards and replays,
// so the few mutes are all kept at hand.
#pragma once

#include "server/runtime/feature.h"

bool mutes_hold(const Runtime *runtime, PlayerId id);

extern const Shared shared_mutes;

// These are hooks. A mute is noted as its account is saved, which is before the player can leave memory.
void mutes_note(Runtime *runtime, Player *player, StoreJob *batch);
void mutes_free(Runtime *runtime);
