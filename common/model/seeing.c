#include "common/model/seeing.h"

#include "common/base/number.h"

// No legend can hold these two symbols.
enum { DARK = ' ', UNDERFOOT = 0x7F };

static const Tile darkness = {
    .name = "darkness", .ground = GROUND_SOLID, .looks = {"  "}, .look_count = 1, .ascii = "  ", .paper = 0x050408};

typedef struct Shown {
    bool at[MAP_HEIGHT_MAX][MAP_WIDTH_MAX];
} Shown;

static char guise_of(const Map *map, const Lighting *lighting, char symbol) {
    for (int i = 0; i < lighting->guise_count; i++) {
        if (lighting->guises[i][0] == symbol && map_legend_tile(map, lighting->guises[i][1])) {
            return lighting->guises[i][1];
        }
    }
    return symbol;
}

static void shine(Shown *shown, const Map *map, Point lamp, int reach) {
    for (int y = int_max(0, lamp.y - reach); y <= int_min(map->height - 1, lamp.y + reach); y++) {
        for (int x = int_max(0, lamp.x - reach); x <= int_min(map->width - 1, lamp.x + reach); x++) {
            // The half tile beyond its reach rounds the pool of light.
            shown->at[y][x] |= (x - lamp.x) * (x - lamp.x) + (y - lamp.y) * (y - lamp.y) <= reach * (reach + 1);
        }
    }
}

static void add_tile(Map *map, char symbol, Tile tile) {
    map->legend[map->legend_count++] = (LegendEntry){symbol, tile};
    map->legend_places[(uint8_t)symbol] = (uint8_t)map->legend_count;
}

static void darken(SeenMap *seen, int sight, Bearers bearers) {
    Map *map = &seen->map;
    Shown shown = {0};
    for (int i = 0; i < bearers.count; i++) {
        shine(&shown, map, bearers.at[i], sight);
    }
    for (int i = 0; i < map->width * map->height; i++) {
        Point at = {i % map->width, i / map->width};
        const Tile *tile = map_tile(map, at);
        if (tile->light > 0 || tile->glows) {
            shine(&shown, map, at, tile->light);
        }
    }
    add_tile(map, DARK, darkness);
    for (int i = 0; i < map->width * map->height; i++) {
        if (!shown.at[i / map->width][i % map->width]) {
            seen->rows[i / map->width][i % map->width] = DARK;
        }
    }
    for (int i = 0; i < map->person_count; i++) {
        seen->in_the_dark |= map_is_dark_at(map, map->people[i].at) ? people_set_of(i) : 0;
    }
}

// So that whatever draws lamplight draws the player's too.
static void make_lamp_of(SeenMap *seen, Point at, int sight) {
    Tile lamp = *map_tile(&seen->map, at);
    lamp.light = int_min(sight, TILE_LIGHT_MAX);
    add_tile(&seen->map, UNDERFOOT, lamp);
    seen->rows[at.y][at.x] = UNDERFOOT;
}

const Map *map_as_seen(const Map *map, const Lighting *lighting, Bearers bearers, SeenMap *seen) {
    seen->in_the_dark = 0;
    if (lighting->sight == 0 && lighting->guise_count == 0) {
        return map;
    }
    seen->map = *map;
    for (int y = 0; y < map->height; y++) {
        for (int x = 0; x < map->width; x++) {
            seen->rows[y][x] = guise_of(map, lighting, map->rows[y][x]);
        }
        seen->rows[y][map->width] = '\0';
        seen->map.rows[y] = seen->rows[y];
    }
    if (lighting->sight > 0) {
        darken(seen, lighting->sight, bearers);
    }
    if (lighting->sight > 0 && bearers.count > 0 && map_tile(map, bearers.at[0])) {
        make_lamp_of(seen, bearers.at[0], lighting->sight);
    }
    return &seen->map;
}

bool map_is_dark_at(const Map *map, Point at) {
    return map_tile(map, at) && map->rows[at.y][at.x] == DARK;
}
