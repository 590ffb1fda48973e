// Tells players the way to their goal.
#pragma once

#include "server/runtime/player.h"
#include "server/runtime/runtime.h"

// For a player who is in a room. False if they have no goal. The view points into the content and the trainer.
bool guiding_view(const Runtime *runtime, const Player *player, GuideView *view);

// Whether the way that the player was last shown leads to a lodge.
bool guiding_leads_to_rest(const Player *player);

// Call as a scene's fight ends, before its prize is given. A party that loses at its goal is led to grow first.
void guiding_note_result(const Content *content, Player *player, FlagId prize, bool is_lost);

// Call when the player arrives anywhere but where they stood, since another way may be open from there.
void guiding_forget(Player *player);

Waypoint waypoint_of_exit(const Content *content, const Exit *exit);
