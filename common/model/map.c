#include "common/model/map.h"

#include <string.h>

DEFINE_WORDS(ground_words, "open", "solid", "wild");
DEFINE_WORDS(role_words, "villager", "sign", "lodge", "trainer", "rival", "find", "barrier");
DEFINE_WORDS(outfit_words, "plain", "keeper", "seller", "child", "elder");

const Tile *map_legend_tile(const Map *map, char symbol) {
    int place = symbol > 0 ? map->legend_places[(uint8_t)symbol] : 0;
    return place > 0 ? &map->legend[place - 1].tile : NULL;
}

bool map_add_legend(Map *map, char symbol, const Tile *tile, Problem *problem) {
    if (symbol <= ' ' || symbol > '~') {
        return FAIL(problem, "a legend symbol is one printable ASCII character");
    }
    if (map_legend_tile(map, symbol)) {
        return FAIL(problem, "the legend already has '%c'", symbol);
    }
    if (map->legend_count == MAP_LEGEND_MAX) {
        return FAIL(problem, "a legend has at most %d symbols", MAP_LEGEND_MAX);
    }
    map->legend[map->legend_count++] = (LegendEntry){symbol, *tile};
    map->legend_places[(uint8_t)symbol] = (uint8_t)map->legend_count;
    return true;
}

bool map_add_row(Map *map, const char *row, Problem *problem) {
    size_t width = strlen(row);
    for (size_t x = 0; x < width; x++) {
        if (!map_legend_tile(map, row[x])) {
            return FAIL(problem, "the character at x = %zu is not in the legend", x);
        }
    }
    if (width == 0 || width > MAP_WIDTH_MAX || map->height == MAP_HEIGHT_MAX) {
        return FAIL(problem, "a map is at most %d tiles wide and %d high", MAP_WIDTH_MAX, MAP_HEIGHT_MAX);
    }
    if (map->height > 0 && (int)width != map->width) {
        return FAIL(problem, "this row has %zu tiles, but the first has %d", width, map->width);
    }
    map->width = (int)width;
    map->rows[map->height++] = row;
    return true;
}

const Tile *map_tile(const Map *map, Point at) {
    bool inside = at.x >= 0 && at.x < map->width && at.y >= 0 && at.y < map->height;
    return inside ? map_legend_tile(map, map->rows[at.y][at.x]) : NULL;
}

const Exit *map_exit(const Map *map, Point at) {
    for (int i = 0; i < map->exit_count; i++) {
        if (point_equal(map->exits[i].at, at)) {
            return &map->exits[i];
        }
    }
    return NULL;
}

const Person *map_person_among(const Map *map, PeopleSet absent, Point at) {
    for (int i = 0; i < map->person_count; i++) {
        if (point_equal(map->people[i].at, at) && (absent & people_set_of(i)) == 0) {
            return &map->people[i];
        }
    }
    return NULL;
}

PeopleSet map_conditional_people(const Map *map) {
    PeopleSet passing = 0;
    for (int i = 0; i < map->person_count; i++) {
        passing |= map->people[i].comes_and_goes ? people_set_of(i) : 0;
    }
    return passing;
}

const Person *map_person(const Map *map, Point at) {
    return map_person_among(map, map_conditional_people(map), at);
}

bool map_can_stand(const Map *map, Point at) {
    const Tile *tile = map_tile(map, at);
    return tile && tile->ground != GROUND_SOLID && !map_person(map, at);
}

int map_wild_weight(const Map *map) {
    int weight = 0;
    for (int i = 0; i < map->wild_count; i++) {
        weight += map->wild[i].weight;
    }
    return weight;
}

Place map_place(const Map *map, Point at) {
    Place place = {.at = at};
    text_copy(place.map, sizeof place.map, map->key);
    return place;
}

Scenery map_scenery(const Map *map) {
    return map->has_scenery || !map->region ? map->scenery : map->region->scenery;
}
