#include "common/model/route.h"

#include <string.h>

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
        bool is_end = steps == steps_max || (next > 0 && (map_exit(map, at) || map_person_among(map, absent, at)));
        for (Direction way = 0; way < DIRECTION_COUNT && !is_end; way++) {
            Point to = point_toward(at, way);
            if (!map_tile(map, to) || distances->steps[to.y][to.x] != UNREACHABLE) {
                continue;
            }
            Step step = walk_step_among(map, absent, at, way);
            if (step.moved || step.person) {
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
