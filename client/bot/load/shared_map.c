#include "client/bot/load/shared_map.h"

#include "proto/content_views.h"

typedef struct Ways {
    Direction list[DIRECTION_COUNT];
    int count;
} Ways;

static Ways ways_onto(const Map *map, Point from, Ground ground) {
    Ways ways = {0};
    for (Direction way = 0; way < DIRECTION_COUNT; way++) {
        Step step = walk_step_among(map, 0, from, way);
        if (step.moved && !step.exit && map_tile(map, step.to)->ground == ground) {
            ways.list[ways.count++] = way;
        }
    }
    return ways;
}

static bool pick(const Ways *ways, uint64_t draw, Direction *way) {
    *way = ways->count > 0 ? ways->list[draw % (uint64_t)ways->count] : NORTH;
    return ways->count > 0;
}

// The nearest wild ground with room to walk on; failing that, the farthest exit, which is seldom the way back.
static Point find_goal(const Map *map, const Distances *from_entrance) {
    Point goal = {0};
    int best = 0;
    for (Point at = {0, 0}; at.y < map->height; at.y++) {
        for (at.x = 0; at.x < map->width; at.x++) {
            int steps = from_entrance->steps[at.y][at.x];
            bool is_wild = map_tile(map, at)->ground == GROUND_WILD && ways_onto(map, at, GROUND_WILD).count > 0;
            int worth = is_wild ? INT16_MAX - steps : steps;
            if (steps != UNREACHABLE && (is_wild || map_exit(map, at)) && worth > best) {
                best = worth;
                goal = at;
            }
        }
    }
    return goal;
}

bool shared_map_load(SharedMap *shared, const MapView *view, Problem *problem) {
    Map *map = &shared->map;
    if (!map_from_view(view, map, problem)) {
        return false;
    }
    // Walking round all who might be there makes one copy right for every player.
    for (int i = 0; i < map->person_count; i++) {
        map->people[i].comes_and_goes = false;
    }
    walk_distances(map, shared->entrance, &shared->to_hunt);
    walk_distances(map, find_goal(map, &shared->to_hunt), &shared->to_hunt);
    shared->is_loaded = true;
    return true;
}

bool shared_map_stroll(const SharedMap *shared, Point from, Direction last, uint64_t draw, Direction *way) {
    Ways ways = ways_onto(&shared->map, from, GROUND_OPEN);
    for (int i = 0; i < ways.count && ways.count > 1; i++) {
        if (point_equal(point_toward(point_toward(from, ways.list[i]), last), from)) {
            ways.list[i] = ways.list[--ways.count];
        }
    }
    return pick(&ways, draw, way);
}

bool shared_map_hunt(const SharedMap *shared, Point from, uint64_t draw, Direction *way) {
    Ways ways = ways_onto(&shared->map, from, GROUND_WILD);
    for (Direction onward = 0; onward < DIRECTION_COUNT && ways.count == 0; onward++) {
        Step step = walk_step_among(&shared->map, 0, from, onward);
        int left = shared->to_hunt.steps[step.to.y][step.to.x];
        if (step.moved && left == shared->to_hunt.steps[from.y][from.x] - 1 && (!step.exit || left == 0)) {
            ways.list[ways.count++] = onward;
        }
    }
    return pick(&ways, draw, way);
}
