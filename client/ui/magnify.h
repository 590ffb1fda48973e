// Draws a character of scenery at twice the size, so that tiles need no second set of looks.
#pragma once

#include "client/ui/canvas.h"

// Fills two columns and two rows. Blocks and lines keep their shape, and textures repeat. Any other character is drawn
// once, as it is.
void draw_magnified(Canvas *canvas, int x, int y, Rune rune, Style style);
