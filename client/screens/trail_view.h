// The parts of an expedition that several screens show: its map, its party, and a picture of a stop.
#pragma once

#include "client/screens/screen.h"

enum { TRAIL_ROWS = 6, RUN_PARTY_ROWS = 2, STOP_PICTURE_ROWS = 8 };

// From row `top`, with a legend in the last. The `chosen` stop, which may be NULL, stands out with all that it leads
// to.
void draw_trail(Canvas *canvas, int top, const ExpeditionView *view, const StopView *chosen);

// Each creature is marked by how it stands to the `next` stop, which may be NULL.
void draw_run_party(const Client *client, Canvas *canvas, int top, const ExpeditionView *view, const StopView *next);

// Of that species, or with 0 of the stop, which may be NULL.
void draw_stop_picture(const Client *client, Canvas *canvas, Rect rect, const StopView *stop, int species);
