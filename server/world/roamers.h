// The wild creatures that a player can see (common/trainer/wildlife.h).
#pragma once

#include "server/runtime/call.h"

// Call before a player is shown a map. Whatever is drawn is saved first, so a crash cannot draw it again.
void roamers_arrive(Runtime *runtime, Player *player, const Map *map);

// The list lives in the scratch arena.
const RoamerView *roamers_view(Runtime *runtime, const Player *player, const Map *map, int *count);

// Takes the creature off the caller's map, for a battle on that tile. False after a refusal, which changes nothing.
bool roamers_take(Call *call, const Map *map, int id, Point at, Creature *creature);
