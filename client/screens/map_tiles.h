// The ground of the map, under lamplight. The canvas's frame must be the map's view.
#pragma once

#include "client/screens/map_frame.h"

// Every tile in view, and an arrow on each exit at the map's edge. `is_lit` is whether the region's beacon burns.
void draw_map_tiles(Canvas *canvas, const MapFrame *frame, bool is_lit);

// Two one-column characters of scenery on a tile, at the frame's scale.
void draw_tile_pair(Canvas *canvas, const MapFrame *frame, Point at, Style style, const char *pair);

// A pool of light round a tile, where the terminal has the colours for it.
void draw_tile_glow(Canvas *canvas, const MapFrame *frame, Point at);
