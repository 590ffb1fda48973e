#include "common/model/route.h"

#include <string.h>

static bool ends_a_walk(const Map *map, PeopleSet absent, Point at) {
    return map_exit(map, at) || map_person_among(map, absent, at);
}

static bool can_step(const Map *map, PeopleSet absent, Point from, Direction way) {
    Step step = walk_step_among(map, absent, from, way);
    return step.moved || step.person;
}

static void search(Reach *reach, const Map *map, PeopleSet absent, Point from, int steps_max) {
    Distances *distances = &reach->distances;
    memset(distances, UNREACHABLE, sizeof *distances);
    reach->count = 0;
    if (map_tile(map, from)) {
        distances->steps[from.y][from.x] = 0;
        reach->order[reach->count++] = from;
    }
    for (int next = 0; next < reach->count; next++) {
        Point at = reach->order[next];
        int steps = distances->steps[at.y][at.x];
        bool is_end = steps == steps_max || (next > 0 && ends_a_walk(map, absent, at));
        for (Direction way = 0; way < DIRECTION_COUNT && !is_end; way++) {
            Point to = point_toward(at, way);
            if (!map_tile(map, to) || distances->steps[to.y][to.x] != UNREACHABLE) {
                continue;
            }
            if (can_step(map, absent, at, way)) {
                reach->entered_by[to.y][to.x] = (int8_t)way;
                distances->steps[to.y][to.x] = (int16_t)(steps + 1);
                reach->order[reach->count++] = to;
            }
        }
    }
}

void reach_spread(Reach *reach, const Map *map, PeopleSet absent, Point from) {
    search(reach, map, absent, from, ROUTE_STEPS_MAX);
}

bool reach_trace(const Reach *reach, Point goal, int person, Route *route) {
    static const Direction opposite[] = {[NORTH] = SOUTH, [SOUTH] = NORTH, [EAST] = WEST, [WEST] = EAST};
    route->length = reach->distances.steps[goal.y][goal.x];
    route->person = person;
    for (int i = route->length - 1; i >= 0; i--) {
        route->steps[i] = (Direction)reach->entered_by[goal.y][goal.x];
        goal = point_toward(goal, opposite[route->steps[i]]);
    }
    return route->length > 0;
}

// The cheapest walk to each tile that has been found so far.
typedef struct Walks {
    int costs[MAP_HEIGHT_MAX][MAP_WIDTH_MAX];          // 0 until one is known
    int8_t first_steps[MAP_HEIGHT_MAX][MAP_WIDTH_MAX]; // a Direction
} Walks;

// True if a step from `at` is a cheaper way to any of its neighbours.
static bool improve_from(Walks *walks, const Reach *reach, const Map *map, PeopleSet absent, Point at) {
    bool is_start = point_equal(at, reach->order[0]);
    bool has_improved = false;
    if (!is_start && ends_a_walk(map, absent, at)) {
        return false;
    }
    for (Direction way = 0; way < DIRECTION_COUNT; way++) {
        Point to = point_toward(at, way);
        if (!map_tile(map, to) || reach->distances.steps[to.y][to.x] == UNREACHABLE) {
            continue;
        }
        int known = walks->costs[to.y][to.x];
        int cost = walks->costs[at.y][at.x] + (map_tile(map, to)->ground == GROUND_WILD ? WILD_STEP_COST : 1);
        if ((known == 0 || cost < known) && can_step(map, absent, at, way)) {
            walks->costs[to.y][to.x] = cost;
            walks->first_steps[to.y][to.x] = (int8_t)(is_start ? (int)way : walks->first_steps[at.y][at.x]);
            has_improved = true;
        }
    }
    return has_improved;
}

Direction reach_skirt_wilds(const Reach *reach, const Map *map, PeopleSet absent, Point goal) {
    Walks walks = {0};
    walks.costs[reach->order[0].y][reach->order[0].x] = 1;
    for (bool has_improved = true; has_improved;) {
        has_improved = false;
        for (int i = 0; i < reach->count; i++) {
            has_improved |= improve_from(&walks, reach, map, absent, reach->order[i]);
        }
    }
    return (Direction)walks.first_steps[goal.y][goal.x];
}

void walk_distances(const Map *map, Point from, Distances *distances) {
    Reach reach;
    PeopleSet absent = map_conditional_people(map);
    search(&reach, map, absent, from, INT16_MAX);
    *distances = reach.distances;
    for (int i = 1; i < reach.count; i++) {
        Point at = reach.order[i];
        if (map_person_among(map, absent, at)) {
            distances->steps[at.y][at.x] = UNREACHABLE;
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
