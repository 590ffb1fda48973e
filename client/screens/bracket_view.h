// An elimination's bracket, as a tree from left to right. A large one shows the part round the cursor.
#pragma once

#include "client/screens/screen.h"

// The first row of the rect names the rounds. A click on a match calls `choose` with the value of its match_row.
void draw_bracket(App *app, Canvas *canvas, Rect rect, void (*choose)(App *app, int match));

// How one side of a match is written: the player's own name stands out, and a loser's is faint.
Style entrant_style(const Client *client, const PairingView *match, int side);
