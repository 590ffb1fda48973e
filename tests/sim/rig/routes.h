// The way to the places that a player needs. Answers are remembered for the whole program, since a search for every
// step would be most of a run's time.
#pragma once

#include "common/model/walk.h"

typedef enum Landmark { LANDMARK_WILD, LANDMARK_LODGE, LANDMARK_SHOP, LANDMARK_PRIZE, LANDMARK_COUNT } Landmark;

bool is_wild_ground(const Map *map, Point at);

// The next step toward the landmark, or toward an exit when this map has none. False if there is no way.
bool route_toward(const Map *map, Point from, Landmark landmark, Direction *direction);
