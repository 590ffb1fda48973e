// Both sides of a fight, as far as it has been played: their plates, and the ground that they stand on.
#pragma once

#include "client/screens/contender_view.h"

void draw_arena(FightScene scene, Canvas *canvas, Rect rect);
