// The arena of a double battle: four columns, each with a plate, a small figure, and a card at its feet.
#pragma once

#include "client/screens/contender_view.h"

void draw_double_arena(FightScene scene, Canvas *canvas, Rect rect);

// The cards of the player's own battle, once the playback has caught up. Under their own team: who is asked, and what
// has been chosen. Under each foe: what the one who is asked would do to it. `current` is the action under the cursor,
// or ACTION_COUNT.
void draw_double_cards(const Client *client, Canvas *canvas, Rect arena, Action current);
