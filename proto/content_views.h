// Figures and maps to and from their messages. The way back runs the content parser's own checks, because a client
// does not trust a server's bytes. Each result borrows its text from its source, and its lists from the arena.
#pragma once

#include "common/base/arena.h"
#include "proto/messages.h"

FigureView figure_to_view(const Figure *figure, Arena *arena);
bool figure_from_view(const FigureView *view, Figure *figure, Problem *problem);

// A map's view leaves out its dialogue and its wild creatures, which only the server needs.
MapView map_to_view(const Map *map, Arena *arena);
bool map_from_view(const MapView *view, Map *map, Problem *problem);
