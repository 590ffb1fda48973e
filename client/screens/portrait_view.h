// The faces of the valley's people, in talk and in battle.
#pragma once

#include "client/screens/contender_view.h"

// The size of a portrait in its frame, at the corner 0 0. It is empty while the portrait is being fetched, or if there
// is none. The key may be NULL.
Rect portrait_size(const Client *client, const char *key);

// Fills the rect, which has that size. A face is lost in ASCII art, so without pixels it is told in words.
void draw_portrait(const Client *client, Canvas *canvas, Rect rect, const char *key, bool faces_left);

// Whoever is fought stands to the right of the screen all through the fight, if the terminal has room. Otherwise they
// take their creature's place in the arena, before the first is sent out and once the fight is over, and in between
// stand to the right in miniature if that fits.
void draw_opponent(FightScene scene, Canvas *canvas, Rect arena);
