// The sky, the lantern and the game's name, over which the first screens put their own panel.
#pragma once

#include "client/ui/canvas.h"

void draw_title_scene(Canvas *canvas);

// The game's name in pixels, two to a row. Check canvas_has_pixels first.
void draw_wordmark(Canvas *canvas, int left, int top);
