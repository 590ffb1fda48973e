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

// Every tile's distance in steps from one point.
enum { UNREACHABLE = -1 };
typedef struct Distances {
    int16_t steps[MAP_HEIGHT_MAX][MAP_WIDTH_MAX];
} Distances;

// Everything within reach, nearest first, with the step that led to each tile.
typedef struct Reach {
    Point order[MAP_WIDTH_MAX * MAP_HEIGHT_MAX];
    int count;
    int8_t entered_by[MAP_HEIGHT_MAX][MAP_WIDTH_MAX]; // a Direction
    Distances distances;
} Reach;

// Goes up to ROUTE_STEPS_MAX steps. Exits and people are reached, but not passed. The first in the order is `from`
// itself.
void reach_spread(Reach *reach, const Map *map, PeopleSet absent, Point from);

// `goal` is one of the order. False if it takes no steps.
bool reach_trace(const Reach *reach, Point goal, int person, Route *route);

// The first step of the walk to `goal` that is best when a step on wild ground counts as WILD_STEP_COST others. `goal`
// is one of the order, but not the first.
enum { WILD_STEP_COST = 8 };
Direction reach_skirt_wilds(const Reach *reach, const Map *map, PeopleSet absent, Point goal);

// The next two go any distance, and take people who come and go to be away.

// Only tiles that can be walked onto have a distance. Paths end at exits, since stepping on one leaves the map.
void walk_distances(const Map *map, Point from, Distances *distances);

// The first step of a shortest walk to `goal`, or into it when someone stands there. False if there is none.
bool walk_toward(const Map *map, Point from, Point goal, Direction *direction);
