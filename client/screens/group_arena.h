// What the arena of a hollow together has in place of one trainer: a plate for each, and the friends who stand behind
// the one whose moment it is.
#pragma once

#include "client/screens/contender_view.h"

enum { GROUP_PLATE_ROWS = 3 };

// Across the top of the rect.
void draw_group_plates(FightScene scene, Canvas *canvas, Rect rect);

// `front` is where the trainer in front stands.
void draw_friends(FightScene scene, Canvas *canvas, Rect front);
