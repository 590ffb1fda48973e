// Works out where on each map a creature that can be seen may make its home, and how many do.
#include "common/base/memory.h"
#include "common/base/number.h"
#include "common/content/loader.h"
#include "common/model/roaming.h"

enum { HOMES_PER_ROAMER = 16 };

// The tiles that can be walked to, whoever stands in the way.
typedef struct Flood {
    bool is_reached[MAP_HEIGHT_MAX][MAP_WIDTH_MAX];
    Point queue[MAP_HEIGHT_MAX * MAP_WIDTH_MAX];
    int count;
} Flood;

static void reach(Flood *flood, const Map *map, Point at) {
    const Tile *tile = map_tile(map, at);
    if (tile && tile->ground != GROUND_SOLID && !flood->is_reached[at.y][at.x]) {
        flood->is_reached[at.y][at.x] = true;
        flood->queue[flood->count++] = at;
    }
}

static void spread(Flood *flood, const Loader *loader, const Map *map) {
    const Place *start = &loader->content->start;
    if (text_equal(start->map, map->key)) {
        reach(flood, map, start->at);
    }
    for (const ExitLink *link = loader->exits; link < loader->exits + loader->exit_count; link++) {
        if (text_equal(link->exit->to.map, map->key)) {
            reach(flood, map, link->exit->to.at);
        }
    }
    for (int next = 0; next < flood->count; next++) {
        for (Direction way = 0; way < DIRECTION_COUNT; way++) {
            reach(flood, map, point_toward(flood->queue[next], way));
        }
    }
}

// A creature needs room to move, and to step aside from the player's path.
static bool is_home(const Map *map, Point at) {
    int ways_out = 0;
    if (!roaming_reaches(map, at, at)) {
        return false;
    }
    for (Direction way = 0; way < DIRECTION_COUNT; way++) {
        ways_out += roaming_reaches(map, at, point_toward(at, way));
    }
    return ways_out >= 2;
}

static void place_on(const Loader *loader, Map *map) {
    Flood *flood = NEW(Flood);
    spread(flood, loader, map);
    int count = 0;
    for (int i = 0; i < map->width * map->height; i++) {
        Point at = {i / map->height, i % map->height};
        if (flood->is_reached[at.y][at.x] && is_home(map, at)) {
            flood->queue[count++] = at;
        }
    }
    map->homes = arena_copy(&loader->content->arena, flood->queue, count, sizeof(Point));
    map->home_count = count;
    if (map->roamer_count == ROAMERS_BY_AREA) {
        map->roamer_count = map->encounter_percent > 0 ? divide_up(count, HOMES_PER_ROAMER) : 0;
    }
    map->roamer_count = int_min(map->roamer_count, int_min(count, ROAMERS_MAX));
    free(flood);
}

void place_roamers(const Loader *loader) {
    for (Map *map = loader->content->maps; map < loader->content->maps + loader->content->map_count; map++) {
        if (map->wild_count > 0) {
            place_on(loader, map);
        } else {
            map->roamer_count = 0;
        }
    }
}
