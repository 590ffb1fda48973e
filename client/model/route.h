// Shortest walks within one map, by the server's own rule for a step.
#pragma once

#include "common/model/walk.h"

enum { ROUTE_STEPS_MAX = 600 };

// A way to walk. It may end by walking into someone, which talks to them.
typedef struct Route {
    Direction steps[ROUTE_STEPS_MAX];
    int length;
    int person; // their place in the map's list, or -1
} Route;

// Everything within reach, nearest first, with the step that led to each tile. It is too large for the stack.
typedef struct Reach {
    Point order[MAP_WIDTH_MAX * MAP_HEIGHT_MAX];
    int count;
    int8_t entered_by[MAP_HEIGHT_MAX][MAP_WIDTH_MAX]; // a Direction plus 1
    int16_t distance[MAP_HEIGHT_MAX][MAP_WIDTH_MAX];
} Reach;

// Exits and people are reached, but not passed. The first in the order is `from` itself.
void reach_spread(Reach *reach, const Map *map, PeopleSet absent, Point from);

// `goal` is one of the order. False if it takes no steps.
bool reach_trace(const Reach *reach, Point goal, int person, Route *route);
