// Chat: its own screen, and the recent lines that show over the map.
//
// A player's line is a label, a name in a column of its own, a bar, then the words, which never reach left of the bar.
// A note from the game starts at the margin with a mark that is no label. So no line can pass for another's.
#pragma once

#include "client/screens/screen.h"

// The last few lines, over the foot of the rect.
// The lines lie at the foot of the rect, or higher if they would hide the player, whose lowest row is `player_y`.
void draw_recent_chat(const App *app, Canvas *canvas, Rect rect, int player_y);

// The same at a fight, without the lines to everyone; and older ones while a line is being written. It takes more than
// `usual_rows` only to show the newest line whole. Returns how many rows it took.
int draw_fight_chat(const App *app, Canvas *canvas, Rect rect, int usual_rows);
