#include "common/model/walk.h"

#include <string.h>

DEFINE_WORDS(direction_words, "north", "south", "east", "west");

Point point_toward(Point from, Direction direction) {
    static const Point offsets[] = {[NORTH] = {0, -1}, [SOUTH] = {0, 1}, [EAST] = {1, 0}, [WEST] = {-1, 0}};
    return (Point){from.x + offsets[direction].x, from.y + offsets[direction].y};
}

Step walk_step_among(const Map *map, PeopleSet absent, Point from, Direction direction) {
    Point to = point_toward(from, direction);
    const Tile *tile = map_tile(map, to);
    const Person *person = map_person_among(map, absent, to);
    if (!tile || tile->ground == GROUND_SOLID || person) {
        return (Step){.to = from, .person = person};
    }
    return (Step){.moved = true, .to = to, .exit = map_exit(map, to)};
}

Step walk_step(const Map *map, Point from, Direction direction) {
    return walk_step_among(map, map_passers_by(map), from, direction);
}

bool walk_encounter(const Map *map, Point at, Rng *rng, Encounter *encounter) {
    if (map->wild_count == 0 || map_tile(map, at)->ground != GROUND_WILD || !rng_percent(rng, map->encounter_percent)) {
        return false;
    }
    int total_weight = 0;
    for (int i = 0; i < map->wild_count; i++) {
        total_weight += map->wild[i].weight;
    }
    const WildEntry *entry = map->wild;
    for (int draw = rng_between(rng, 1, total_weight); draw > entry->weight; entry++) {
        draw -= entry->weight;
    }
    *encounter = (Encounter){entry->species, rng_between(rng, entry->lowest_level, entry->highest_level)};
    return true;
}

void walk_distances(const Map *map, Point from, Distances *distances) {
    Point queue[MAP_WIDTH_MAX * MAP_HEIGHT_MAX];
    int queued = 0;
    memset(distances, UNREACHABLE, sizeof *distances);
    if (map_tile(map, from)) {
        distances->steps[from.y][from.x] = 0;
        queue[queued++] = from;
    }
    for (int next = 0; next < queued; next++) {
        Point at = queue[next];
        for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
            Step step = walk_step(map, at, direction);
            if (step.moved && distances->steps[step.to.y][step.to.x] == UNREACHABLE) {
                distances->steps[step.to.y][step.to.x] = (int16_t)(distances->steps[at.y][at.x] + 1);
                if (!step.exit) {
                    queue[queued++] = step.to;
                }
            }
        }
    }
}

bool walk_toward(const Map *map, Point from, Point goal, Direction *direction) {
    if (!map_can_stand(map, goal) && !map_person(map, goal)) {
        return false;
    }
    Distances distances;
    walk_distances(map, goal, &distances);
    int remaining = map_tile(map, from) ? distances.steps[from.y][from.x] : UNREACHABLE;
    for (*direction = 0; remaining > 0 && *direction < DIRECTION_COUNT; ++*direction) {
        Point to = point_toward(from, *direction);
        bool is_nearer = map_tile(map, to) && distances.steps[to.y][to.x] == remaining - 1;
        if (is_nearer && (point_equal(to, goal) || !map_exit(map, to))) {
            return true;
        }
    }
    return false;
}
