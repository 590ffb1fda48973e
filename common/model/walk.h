// Walking and meeting wild creatures. The client predicts a step with the function that the server decides it by.
// Players never block one another, so a step depends only on the map and on which of its people are there.
#pragma once

#include "common/base/rng.h"
#include "common/model/map.h"

typedef enum Direction { NORTH, SOUTH, EAST, WEST, DIRECTION_COUNT } Direction;
extern const Words direction_words;

typedef struct Step {
    bool moved;
    Point to;             // unchanged when the way is blocked
    const Exit *exit;     // the exit stepped on, if any
    const Person *person; // who stands in the way, if anyone
} Step;

typedef struct Encounter {
    int species;
    int level;
} Encounter;

Point point_toward(Point from, Direction direction);
Step walk_step_among(const Map *map, PeopleSet absent, Point from, Direction direction);

// Takes those who come and go to be away.
Step walk_step(const Map *map, Point from, Direction direction);

// A figure faces east or west, and a step north or south does not turn it.
bool faces_west_after(Point from, Point to, bool faced_west);

// One of the map's wild creatures. It must have some.
Encounter encounter_draw(const Map *map, Rng *rng);

// Draws whether a step onto `at` meets a hidden creature, and which.
bool walk_encounter(const Map *map, Point at, Rng *rng, Encounter *encounter);
