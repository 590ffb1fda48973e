// The map of the valley, drawn in two ways.
#pragma once

#include "client/screens/screen.h"

// The country round the cursor: roads, landmarks, names, and who and what is there. Returns where its squares lie.
Grid draw_valley(const Client *client, Canvas *canvas, Rect rect);

// Its whole length, over the regions' names: in full if that takes at most `rows_max`, or else folded into one row.
// A click runs `pick` with a place's index. Returns the rows that it took.
int draw_valley_overview(App *app, Canvas *canvas, int y, int rows_max, void (*pick)(App *app, int place));
