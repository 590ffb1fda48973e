// Which part of the map is in view, and at what size.
#pragma once

#include "client/model/client.h"
#include "client/ui/canvas.h"

// A terminal of at least this size draws each tile twice as wide and twice as high.
enum { LARGE_MAP_FROM_WIDTH = 160, LARGE_MAP_FROM_HEIGHT = 48 };

typedef struct MapFrame {
    const Map *map; // NULL until it has arrived
    Rect rect;      // the view, on the canvas
    bool is_large;
    Point corner; // the tile at the view's top left, which lies outside a map that is smaller than the view
} MapFrame;

// Where only the view's first `clear_rows` will be seen, it scrolls until they hold the player and whoever they face.
MapFrame map_frame_of(const Client *client, const Canvas *canvas, Rect rect, int clear_rows);

// The cells of a tile, counted from the view's top left. They may lie outside the view.
Rect map_frame_cells(const MapFrame *frame, Point tile);
bool map_frame_shows(const MapFrame *frame, Point tile);
