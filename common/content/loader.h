// Private to content/: the state of one load, and the parser for each kind of file. Files are read kind by kind, in
// the order below, so a parser can refer to the kinds before it. References within a kind are kept with their place
// in the file and resolved once the whole kind is read.
#pragma once

#include "common/content/sheet.h"

enum { TILES_MAX = 1280 };

typedef struct GrowthLink {
    Sheet source;
    Species *species;
    const char *into;
} GrowthLink;

typedef struct ExitLink {
    Sheet source;
    const Map *map;
    const Exit *exit;
} ExitLink;

typedef struct EntranceLink {
    Sheet source;
    Place from;
    Place to;
    const Tile *tile; // to lay at `from`, or NULL
    bool is_builtin;
} EntranceLink;

typedef struct Loader {
    Content *content;
    Problem *problem;
    Tile tiles[TILES_MAX];
    int tile_count;
    GrowthLink growths[SPECIES_NUMBER_MAX];
    int growth_count;
    ExitLink *exits;
    int exit_count;
    int exit_capacity;
    EntranceLink *entrances;
    int entrance_count;
    int entrance_capacity;
    bool is_builtin;        // the file that is being read
    const char *failed_key; // of the file that the problem is in, if it is in one
} Loader;

void parse_types(Loader *loader, Sheet *sheet);
void parse_figure(Loader *loader, Sheet *sheet);
void parse_species(Loader *loader, Sheet *sheet);
bool link_species(Loader *loader);
void parse_monster(Loader *loader, Sheet *sheet);
void parse_preset(Loader *loader, Sheet *sheet);
void parse_format(Loader *loader, Sheet *sheet);
void parse_wayside(Loader *loader, Sheet *sheet);
bool link_wayside(Loader *loader);
void parse_tiles(Loader *loader, Sheet *sheet);
void parse_region(Loader *loader, Sheet *sheet);
bool link_regions(Loader *loader);
void parse_map(Loader *loader, Sheet *sheet);
bool link_maps(Loader *loader);
void parse_entrance(Loader *loader, Sheet *sheet, const Map *map);
bool link_entrances(Loader *loader);

// Comes last. Until then a map with no `roamers` line has ROAMERS_BY_AREA.
enum { ROAMERS_BY_AREA = -1 };
void place_roamers(const Loader *loader);

// Whether it is a built-in map that joins another by an `entrance`, so that the valley is whole without it.
bool is_side_map(const Loader *loader, const char *key);

// Has link_maps check where the exit stands, and where it leads.
void loader_note_exit(Loader *loader, ExitLink link);

const Species *loader_species(const Loader *loader, const char *key);
const Tile *loader_tile(const Loader *loader, const char *name);
bool check_homes(const Loader *loader);

// A map's lines that belong to the person above them.
typedef enum PersonKey {
    PERSON_WHEN,
    PERSON_SCENE,
    PERSON_SAYS,
    PERSON_CONSOLES,
    PERSON_BATTLE,
    PERSON_MEET,
    PERSON_DUEL,
    PERSON_MONSTERS,
    PERSON_PART,
    PERSON_ALLY,
    PERSON_SELLS,
    PERSON_SHOWS,
    PERSON_SETS,
    PERSON_SHARES,
    PERSON_CURIO,
    PERSON_COINS,
    PERSON_LANTERN,
    PERSON_KEY_COUNT
} PersonKey;

void parse_person_line(const Loader *loader, Sheet *sheet, Person *person, PersonKey key);

// What is wrong with a person whose lines have all been read, or NULL.
const char *person_fault(const Person *person);
Flag read_flag(Sheet *sheet);
void read_condition(Sheet *sheet, Condition *condition);

// Lists the curios of every map in the content.
bool link_curios(Loader *loader);

// For the last fight of the scene.
void parse_part(Sheet *sheet, Scene *scene);
