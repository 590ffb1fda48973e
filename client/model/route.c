#include "client/model/route.h"

#include <string.h>

void reach_spread(Reach *reach, const Map *map, PeopleSet absent, Point from) {
    memset(reach, 0, sizeof *reach);
    reach->order[reach->count++] = from;
    for (int next = 0; next < reach->count; next++) {
        Point at = reach->order[next];
        bool is_end = next > 0 && (map_exit(map, at) || map_person_among(map, absent, at));
        for (Direction way = 0; way < DIRECTION_COUNT && !is_end && reach->distance[at.y][at.x] < ROUTE_STEPS_MAX;
             way++) {
            Point to = point_toward(at, way);
            if (!map_tile(map, to) || reach->entered_by[to.y][to.x] != 0 || point_equal(to, from)) {
                continue;
            }
            Step step = walk_step_among(map, absent, at, way);
            if (step.moved || step.person) {
                reach->entered_by[to.y][to.x] = (int8_t)(way + 1);
                reach->distance[to.y][to.x] = (int16_t)(reach->distance[at.y][at.x] + 1);
                reach->order[reach->count++] = to;
            }
        }
    }
}

bool reach_trace(const Reach *reach, Point goal, int person, Route *route) {
    static const Direction opposite[] = {[NORTH] = SOUTH, [SOUTH] = NORTH, [EAST] = WEST, [WEST] = EAST};
    route->length = reach->distance[goal.y][goal.x];
    route->person = person;
    for (int i = route->length - 1; i >= 0; i--) {
        route->steps[i] = (Direction)(reach->entered_by[goal.y][goal.x] - 1);
        goal = point_toward(goal, opposite[route->steps[i]]);
    }
    return route->length > 0;
}
