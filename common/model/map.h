// A map: a grid of legend symbols, with its exits, people and wild creatures. The server builds it from content and
// the client from a message, through the same checks. Its strings belong to whoever built it.
#pragma once

#include "common/base/limits.h"
#include "common/base/text.h"
#include "common/base/words.h"
#include "common/model/scene.h"

#include <stdlib.h>

enum {
    MAP_WIDTH_MAX = 120,
    MAP_HEIGHT_MAX = 80,
    MAP_LEGEND_MAX = 80,
    MAP_EXITS_MAX = 32,
    MAP_PEOPLE_MAX = 32,
    MAP_WILD_MAX = 24,
    ROAMERS_MAX = 8, // wild creatures that can be seen on one map
    MAP_GUISES_MAX = 32,
    MAP_SIGHTS_MAX = 12,
    SIGHT_MAX = 12,
    SIGHT_NOTE_COLUMNS = 76,
    PLACE_NAME_COLUMNS = 24,
    TILE_COLUMNS = 2,
    TILE_LOOKS_MAX = 6,
    TILE_LIGHT_MAX = 8,
};

typedef struct Point {
    int x;
    int y;
} Point;

typedef struct Place {
    char map[KEY_SIZE];
    Point at;
} Place;

typedef enum Ground { GROUND_OPEN, GROUND_SOLID, GROUND_WILD } Ground;
extern const Words ground_words;

typedef struct Tile {
    const char *name;
    Ground ground;
    const char *looks[TILE_LOOKS_MAX];
    int look_count;
    const char *ascii;
    int ink;    // 0xRRGGBB
    int paper;  // 0xRRGGBB
    int light;  // reach, in tiles
    int flame;  // the reach of the fire that it holds once its region's beacon is lit
    bool glows; // it is seen in the dark, but lights nothing else
} Tile;

typedef struct LegendEntry {
    char symbol;
    Tile tile;
} LegendEntry;

typedef struct Exit {
    Point at;
    Place to;
    bool is_door; // another map's `entrance` made it, so it leads aside from the road
} Exit;

typedef enum Role { ROLE_VILLAGER, ROLE_SIGN, ROLE_LODGE, ROLE_TRAINER, ROLE_RIVAL, ROLE_FIND, ROLE_BARRIER } Role;
extern const Words role_words;

// What sets a person apart at a glance, beyond their role.
typedef enum Outfit { OUTFIT_PLAIN, OUTFIT_KEEPER, OUTFIT_SELLER, OUTFIT_CHILD, OUTFIT_ELDER } Outfit;
extern const Words outfit_words;

typedef struct Person {
    Point at;
    Role role;
    Outfit outfit;
    const char *name;
    bool comes_and_goes; // is there only for players whose flags meet `presence`
    Condition presence;
    Scene *scenes;
    int scene_count;
} Person;

// Some of a map's people, by their place in its list.
typedef uint32_t PeopleSet;

static inline PeopleSet people_set_of(int index) {
    return 1U << (unsigned)index;
}

// While the condition holds, one symbol of the grid is drawn as another. Its ground stays as it is.
typedef struct Guise {
    char symbols[3]; // the one in the grid, and the one that it is drawn as
    Condition condition;
} Guise;

// How far a lantern shows the way while the condition holds, and what the player makes of it.
typedef struct Sight {
    int reach; // in tiles, or 0 where nothing is hidden
    const char *note;
    Condition condition;
} Sight;

typedef struct WildEntry {
    int species;
    int lowest_level;
    int highest_level;
    int weight;
} WildEntry;

typedef struct Map {
    char key[KEY_SIZE];
    const char *name;
    const char *description; // what it looks like, or NULL
    const Region *region;    // or NULL
    bool has_scenery;        // of its own; see map_scenery
    Scenery scenery;
    int width;
    int height;
    const char *rows[MAP_HEIGHT_MAX];
    LegendEntry legend[MAP_LEGEND_MAX + 2]; // with room for what map_as_seen adds
    int legend_count;
    uint8_t legend_places[128]; // by symbol, counted from 1
    Exit exits[MAP_EXITS_MAX];
    int exit_count;
    Person people[MAP_PEOPLE_MAX];
    int person_count;
    WildEntry wild[MAP_WILD_MAX];
    int wild_count;
    Guise *guises; // only the server has these and the sights
    int guise_count;
    Sight *sights;
    int sight_count;
    int encounter_percent;
    const Point *homes; // where a creature that can be seen may live, from west to east
    int home_count;
    int roamer_count; // how many do, which is at most home_count
    bool has_lodge;
    Point lodge;
    bool has_door;
    Point door; // where a trainer whom its monsters have beaten comes round
} Map;

bool map_add_legend(Map *map, char symbol, const Tile *tile, Problem *problem);

// NULL if the legend lacks the symbol.
const Tile *map_legend_tile(const Map *map, char symbol);

// Rows come after the legend, which must cover every symbol in them. The map borrows the row.
bool map_add_row(Map *map, const char *row, Problem *problem);

// Each gives NULL where there is none, or outside the map.
const Tile *map_tile(const Map *map, Point at);
const Exit *map_exit(const Map *map, Point at);
const Person *map_person_among(const Map *map, PeopleSet absent, Point at);

// These two treat everyone with `comes_and_goes` as absent.
const Person *map_person(const Map *map, Point at);
bool map_can_stand(const Map *map, Point at);

// Everyone with `comes_and_goes`.
PeopleSet map_conditional_people(const Map *map);
int map_wild_weight(const Map *map); // of all its species together
Place map_place(const Map *map, Point at);

// Its own, or else its region's.
Scenery map_scenery(const Map *map);

static inline bool point_equal(Point a, Point b) {
    return a.x == b.x && a.y == b.y;
}

// In steps, were nothing in the way.
static inline int points_apart(Point a, Point b) {
    return abs(a.x - b.x) + abs(a.y - b.y);
}
