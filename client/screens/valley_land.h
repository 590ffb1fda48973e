// The land on the map of the valley: each place as it looks from afar, running into its neighbours, with mountains
// beyond.
#pragma once

#include "client/screens/screen.h"

// Whether the land is painted. Otherwise it is a scatter of its tiles' plain characters.
static inline bool land_is_painted(const Canvas *canvas) {
    return canvas_has_pixels(canvas) && canvas->look.depth >= DEPTH_256;
}

// Fills the canvas's frame, from whose corner the grid counts.
void draw_land(Canvas *canvas, const AtlasView *atlas, Grid grid, bool is_morning);
