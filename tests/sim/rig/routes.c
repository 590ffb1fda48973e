#include "tests/sim/rig/routes.h"

#include <assert.h>
#include <limits.h>

#include "common/model/route.h"
#include "tests/sim/rig/content.h"

enum { ROUTE_MAPS_MAX = 32 };

typedef struct Signpost {
    bool is_known;
    bool has_way;
    Direction direction;
} Signpost;

typedef struct Routes {
    char map[KEY_SIZE];
    Point goals[LANDMARK_COUNT];
    Signpost signposts[LANDMARK_COUNT][MAP_HEIGHT_MAX][MAP_WIDTH_MAX];
} Routes;

static bool is_landmark(const Person *person, Landmark landmark) {
    switch (landmark) {
    case LANDMARK_LODGE: return person->role == ROLE_LODGE;
    case LANDMARK_SHOP: return person->scene_count > 0 && person->scenes[0].sells[LANTERN_PLAIN];
    default: return person->scene_count > 0 && person->scenes[0].prize.coins > 0 && person->scenes[0].prize.flag == 0;
    }
}

// A client's map does not say who sells or pays, so this goes by the content's.
static Point find_person(const char *key, Landmark landmark) {
    const Map *map = content_map(sim_content(), key);
    for (const Person *person = map->people; person < map->people + map->person_count; person++) {
        if (is_landmark(person, landmark)) {
            return person->at;
        }
    }
    return map->exits[0].at;
}

bool is_wild_ground(const Map *map, Point at) {
    return map_can_stand(map, at) && map_tile(map, at)->ground == GROUND_WILD;
}

// The wild ground that is nearest to the first exit, and has room to pace.
static Point find_wild(const Map *map) {
    Distances distances;
    Point nearest = map->exits[0].at;
    int fewest = INT_MAX;
    walk_distances(map, nearest, &distances);
    for (Point at = {0}; at.y < map->height; at.y++) {
        for (at.x = 0; at.x < map->width; at.x++) {
            int steps = distances.steps[at.y][at.x];
            if (steps != UNREACHABLE && steps < fewest && is_wild_ground(map, at) &&
                is_wild_ground(map, point_toward(at, EAST))) {
                nearest = at;
                fewest = steps;
            }
        }
    }
    return nearest;
}

static Routes *routes_of(const Map *map) {
    static Routes all[ROUTE_MAPS_MAX];
    Routes *routes = all;
    while (routes->map[0] != '\0' && !text_equal(routes->map, map->key)) {
        routes++;
        assert(routes < all + ROUTE_MAPS_MAX);
    }
    if (routes->map[0] == '\0') {
        text_copy(routes->map, sizeof routes->map, map->key);
        for (Landmark landmark = 0; landmark < LANDMARK_COUNT; landmark++) {
            routes->goals[landmark] = landmark == LANDMARK_WILD ? find_wild(map) : find_person(map->key, landmark);
        }
    }
    return routes;
}

bool route_toward(const Map *map, Point from, Landmark landmark, Direction *direction) {
    Routes *routes = routes_of(map);
    Signpost *signpost = &routes->signposts[landmark][from.y][from.x];
    if (!signpost->is_known) {
        signpost->is_known = true;
        signpost->has_way = walk_toward(map, from, routes->goals[landmark], &signpost->direction);
    }
    *direction = signpost->direction;
    return signpost->has_way;
}
