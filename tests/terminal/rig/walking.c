#include "tests/terminal/rig/walking.h"

#include "common/model/route.h"
#include "common/model/walk.h"

// The client drops keys that run too far ahead of the server.
enum { STEPS_AT_ONCE = 12, PACES_MAX = 200 };

static const Map *map_of(const Place *place) {
    return content_map(test_content(), place->map);
}

// A step shows before the server has judged it, but a search is answered only after that. So this searches the
// collection, with keys that mean nothing in a fight.
static bool has_met_something(Window *window) {
    static const char NO_MATCH[] = "None of your creatures";
    type(window, "c/zzz");
    if (see_any(window, ARGS("A wild ", NO_MATCH)) == 0) {
        return true;
    }
    type(window, ENTER "a");
    see_no(window, NO_MATCH);
    return_to_map(window);
    return false;
}

static void step_toward(Window *window, Place *here, Point goal) {
    static const char *const arrows[DIRECTION_COUNT] = {[NORTH] = UP, [SOUTH] = DOWN, [EAST] = RIGHT, [WEST] = LEFT};
    Direction direction = NORTH;
    assert_true(walk_toward(map_of(here), here->at, goal, &direction));
    type(window, arrows[direction]);
    here->at = walk_step(map_of(here), here->at, direction).to;
}

void walk_to(Window *window, Place *here, Point goal) {
    for (int steps = 1; !point_equal(here->at, goal); steps++) {
        step_toward(window, here, goal);
        assert_false(steps % STEPS_AT_ONCE == 0 && has_met_something(window));
    }
    assert_false(has_met_something(window));
    const Exit *way_out = map_exit(map_of(here), goal);
    *here = way_out ? way_out->to : *here;
    see(window, map_of(here)->name);
}

static void leave_for(Window *window, Place *here, bool (*is_wanted)(const Map *map)) {
    const Map *map = map_of(here);
    for (const Exit *way_out = map->exits; way_out < map->exits + map->exit_count; way_out++) {
        if (is_wanted(map_of(&way_out->to))) {
            walk_to(window, here, way_out->at);
            return;
        }
    }
    fail_msg("No exit of %s leads to such a map.", map->name);
}

static bool has_creatures(const Map *map) {
    return map->wild_count > 0;
}

static bool is_first(const Map *map) {
    return map == map_of(&test_content()->start);
}

static Point nearest_wild(const Place *here) {
    const Map *map = map_of(here);
    Distances distances;
    Point nearest = here->at;
    int fewest = INT_MAX;
    walk_distances(map, here->at, &distances);
    for (int i = 0; i < map->width * map->height; i++) {
        Point at = {i % map->width, i / map->width};
        int steps = distances.steps[at.y][at.x];
        if (steps > 0 && steps < fewest && map_tile(map, at)->ground == GROUND_WILD) {
            nearest = at;
            fewest = steps;
        }
    }
    return nearest;
}

void walk_until_met(Window *window, Place *here) {
    leave_for(window, here, has_creatures);
    Point wild = nearest_wild(here);
    Direction back = NORTH;
    assert_true(walk_toward(map_of(here), wild, here->at, &back));
    for (int paces = 0; paces < PACES_MAX; paces++) {
        walk_to(window, here, point_toward(wild, back));
        step_toward(window, here, wild);
        if (has_met_something(window)) {
            return;
        }
    }
    fail_msg("Met nothing in %d paces.", PACES_MAX);
}

void walk_into_lodge(Window *window, Place *here) {
    leave_for(window, here, is_first);
    const Map *map = map_of(here);
    walk_to(window, here, map->lodge);
    for (const Person *person = map->people; person < map->people + map->person_count; person++) {
        if (person->role == ROLE_LODGE) {
            step_toward(window, here, person->at);
            return;
        }
    }
    fail_msg("%s has no lodge door.", map->name);
}
