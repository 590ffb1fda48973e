// Both sides of a fight, as far as it has been played: their plates, and the ground that they stand on.
#pragma once

#include "client/screens/contender_view.h"

void draw_arena(FightScene scene, Canvas *canvas, Rect rect);

// Where the side's HP meter is, in an arena of that rect.
Rect arena_meter(Rect arena, Side side);
