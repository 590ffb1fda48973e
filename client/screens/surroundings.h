// What is around the map: the place, the party, the goal and any hint. A wide terminal also has room for chat.
#pragma once

#include "client/screens/screen.h"

// All but the footer. Returns where the map is. The player is kept above the row from which the caller will cover it.
Rect draw_surroundings(App *app, Canvas *canvas, int covered_from_y);

// The next thing to do, in one line.
void draw_goal(const Client *client, Canvas *canvas, int y);

// The hint that is due, across one row. False if there is none.
bool draw_hint(const App *app, Canvas *canvas, int y);

// Of the place where the player stands.
Landscape landscape_here(const Client *client);
