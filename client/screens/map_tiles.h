// The ground of the map, under lamplight. The canvas's frame must be the map's view.
#pragma once

#include "client/screens/map_frame.h"

typedef struct Ambience {
    bool is_beacon_lit; // that of the map's region
    bool is_day;
    bool is_dark; // only what a light falls on is seen
} Ambience;

// With few colours a tile's own two may become one, so there it is drawn by its plain characters on the night.
bool tiles_have_paper(const Canvas *canvas);

// Of what bars a way.
Style gloom_style(const Canvas *canvas);

// Every tile in view, and an arrow on each exit at the map's edge.
void draw_map_tiles(Canvas *canvas, const MapFrame *frame, Ambience ambience);

// Two one-column characters of scenery on a tile, at the frame's scale.
void draw_tile_pair(Canvas *canvas, const MapFrame *frame, Point at, Style style, const char *pair);

// A pool of light round a tile, where the terminal has the colours for it.
void draw_tile_glow(Canvas *canvas, const MapFrame *frame, Point at, Colour light);
