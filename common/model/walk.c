#include "common/model/walk.h"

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
    return walk_step_among(map, map_conditional_people(map), from, direction);
}

bool faces_west_after(Point from, Point to, bool faced_west) {
    return to.x == from.x ? faced_west : to.x < from.x;
}

Encounter encounter_draw(const Map *map, Rng *rng) {
    const WildEntry *entry = map->wild;
    for (int draw = rng_between(rng, 1, map_wild_weight(map)); draw > entry->weight; entry++) {
        draw -= entry->weight;
    }
    return (Encounter){entry->species, rng_between(rng, entry->lowest_level, entry->highest_level)};
}

bool walk_encounter(const Map *map, Point at, Rng *rng, Encounter *encounter) {
    if (map->wild_count == 0 || map_tile(map, at)->ground != GROUND_WILD || !rng_percent(rng, map->encounter_percent)) {
        return false;
    }
    *encounter = encounter_draw(map, rng);
    return true;
}
