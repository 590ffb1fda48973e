#include "common/base/memory.h"
#include "common/content/loader.h"

#include <string.h>

enum { WILD_WEIGHT_MAX = 1000 };

typedef enum MapKey {
    KEY_NAME = PERSON_KEY_COUNT,
    KEY_ABOUT,
    KEY_REGION,
    KEY_STAGE,
    KEY_START,
    KEY_LODGE,
    KEY_DOOR,
    KEY_LEGEND,
    KEY_EXIT,
    KEY_ENTRANCE,
    KEY_ENCOUNTER_PERCENT,
    KEY_ROAMERS,
    KEY_WILD,
    KEY_SIGHT,
    KEY_GUISE,
    KEY_PERSON,
    KEY_OUTFIT,
    KEY_GRID,
} MapKey;

static const SheetKey key_rows[] = {
    [KEY_NAME] = {"name", OCCURS_ONCE},
    [KEY_ABOUT] = {"about", OCCURS_AT_MOST_ONCE},
    [KEY_START] = {"start", OCCURS_AT_MOST_ONCE},
    [KEY_LODGE] = {"lodge", OCCURS_AT_MOST_ONCE},
    [KEY_DOOR] = {"door", OCCURS_AT_MOST_ONCE},
    [KEY_LEGEND] = {"legend", OCCURS_ANY},
    [KEY_EXIT] = {"exit", OCCURS_ANY},
    [KEY_ENTRANCE] = {"entrance", OCCURS_ANY},
    [KEY_ENCOUNTER_PERCENT] = {"encounter_percent", OCCURS_AT_MOST_ONCE},
    [KEY_ROAMERS] = {"roamers", OCCURS_AT_MOST_ONCE},
    [KEY_WILD] = {"wild", OCCURS_ANY},
    [KEY_SIGHT] = {"sight", OCCURS_ANY},
    [KEY_GUISE] = {"guise", OCCURS_ANY},
    [KEY_PERSON] = {"person", OCCURS_ANY},
    [KEY_OUTFIT] = {"outfit", OCCURS_ANY},
    [KEY_REGION] = {"region", OCCURS_AT_MOST_ONCE},
    [KEY_STAGE] = {"stage", OCCURS_AT_MOST_ONCE},
    [PERSON_WHEN] = {"when", OCCURS_ANY},
    [PERSON_SCENE] = {"scene", OCCURS_ANY},
    [PERSON_SAYS] = {"says", OCCURS_ANY},
    [PERSON_CONSOLES] = {"consoles", OCCURS_ANY},
    [PERSON_BATTLE] = {"battle", OCCURS_ANY},
    [PERSON_MEET] = {"meet", OCCURS_ANY},
    [PERSON_DUEL] = {"duel", OCCURS_ANY},
    [PERSON_MONSTERS] = {"monsters", OCCURS_ANY},
    [PERSON_PART] = {"part", OCCURS_ANY},
    [PERSON_ALLY] = {"ally", OCCURS_ANY},
    [PERSON_SELLS] = {"sells", OCCURS_ANY},
    [PERSON_SHOWS] = {"shows", OCCURS_ANY},
    [PERSON_SETS] = {"sets", OCCURS_ANY},
    [PERSON_SHARES] = {"shares", OCCURS_ANY},
    [PERSON_CURIO] = {"curio", OCCURS_ANY},
    [PERSON_COINS] = {"coins", OCCURS_ANY},
    [PERSON_LANTERN] = {"lantern", OCCURS_ANY},
    [KEY_GRID] = {"grid", OCCURS_ONCE},
};

// A map being read, with the lines that gave its positions: they can be checked only once the grid is in.
typedef struct Draft {
    Map *map;
    int start_line;
    int lodge_line;
    int door_line;
    int person_lines[MAP_PEOPLE_MAX];
    PeopleSet with_outfit; // those who have an `outfit` line
} Draft;

static void read_start(Content *content, Sheet *sheet, Draft *draft) {
    if (content->start.map[0] != '\0') {
        sheet_fail(sheet, "the start is already on %s", content->start.map);
    }
    content->start = map_place(draft->map, sheet_point(sheet));
    draft->start_line = sheet->line;
}

static void read_legend(const Loader *loader, Sheet *sheet, Map *map) {
    char symbol = sheet_symbol(sheet);
    const char *name = sheet_content_key(sheet, "the tile's name");
    const Tile *tile = loader_tile(loader, name);
    Problem problem;
    if (!tile) {
        sheet_fail(sheet, "there is no tile called %s", name);
    } else if (!map_add_legend(map, symbol, tile, &problem)) {
        sheet_fail(sheet, "%s", problem.text);
    }
}

void loader_note_exit(Loader *loader, ExitLink link) {
    loader->exits = memory_grow(loader->exits, loader->exit_count, &loader->exit_capacity, sizeof(ExitLink));
    loader->exits[loader->exit_count++] = link;
}

static void read_exit(Loader *loader, Sheet *sheet, Map *map) {
    if (!sheet_has_room(sheet, map->exit_count, MAP_EXITS_MAX, "exits")) {
        return;
    }
    Point at = sheet_point(sheet);
    if (map_exit(map, at)) {
        sheet_fail(sheet, "there is already an exit there");
    }
    Exit *exit = &map->exits[map->exit_count++];
    exit->at = at;
    text_copy(exit->to.map, sizeof exit->to.map, sheet_content_key(sheet, "the map that it leads to"));
    exit->to.at = sheet_point(sheet);
    loader_note_exit(loader, (ExitLink){*sheet, map, exit});
}

static void read_wild(const Loader *loader, Sheet *sheet, Map *map) {
    const char *key = sheet_content_key(sheet, "the species");
    const Species *species = loader_species(loader, key);
    if (!species) {
        sheet_fail(sheet, "there is no species/%s.txt", key);
    } else if (sheet_has_room(sheet, map->wild_count, MAP_WILD_MAX, "wild species")) {
        WildEntry *entry = &map->wild[map->wild_count++];
        entry->species = species->number;
        entry->lowest_level = sheet_integer(sheet, "the lowest level", 1, LEVEL_MAX);
        entry->highest_level = sheet_integer(sheet, "the highest level", entry->lowest_level, LEVEL_MAX);
        entry->weight = sheet_integer(sheet, "the weight", 1, WILD_WEIGHT_MAX);
    }
}

static void read_sight(Sheet *sheet, Map *map) {
    if (map->sight_count > 0 && map->sights[map->sight_count - 1].condition.count == 0) {
        sheet_fail(sheet, "this sight would never hold, because the one above it has no condition");
    }
    if (sheet_has_room(sheet, map->sight_count, MAP_SIGHTS_MAX, "sights")) {
        map->sights = map->sights ? map->sights : ARENA_ARRAY(sheet->arena, Sight, MAP_SIGHTS_MAX);
        Sight *sight = &map->sights[map->sight_count++];
        sight->reach = sheet_integer(sheet, "how far one sees", 0, SIGHT_MAX);
        sight->note = sheet_text(sheet, "its note", SIGHT_NOTE_COLUMNS);
        read_condition(sheet, &sight->condition);
    }
}

static void read_guise(Sheet *sheet, Map *map) {
    if (!sheet_has_room(sheet, map->guise_count, MAP_GUISES_MAX, "guises")) {
        return;
    }
    map->guises = map->guises ? map->guises : ARENA_ARRAY(sheet->arena, Guise, MAP_GUISES_MAX);
    Guise *guise = &map->guises[map->guise_count++];
    for (int i = 0; i < 2; i++) {
        guise->symbols[i] = sheet_symbol(sheet);
        if (!map_legend_tile(map, guise->symbols[i])) {
            sheet_fail(sheet, "a guise takes two symbols from the legend above it");
        }
    }
    read_condition(sheet, &guise->condition);
}

static void read_person(Sheet *sheet, Draft *draft) {
    Map *map = draft->map;
    if (!sheet_has_room(sheet, map->person_count, MAP_PEOPLE_MAX, "people")) {
        return;
    }
    Point at = sheet_point(sheet);
    if (map_person(map, at)) { // those who come and go may take turns at one spot
        sheet_fail(sheet, "%s already stands there", map_person(map, at)->name);
    }
    draft->person_lines[map->person_count] = sheet->line;
    Person *person = &map->people[map->person_count++];
    person->at = at;
    person->role = (Role)sheet_word(sheet, "the role", &role_words);
    person->name = sheet_text(sheet, "the name", PLACE_NAME_COLUMNS);
}

static void read_region(const Content *content, Sheet *sheet, Map *map) {
    const char *key = sheet_content_key(sheet, "the region");
    for (int i = 0; i < content->region_count; i++) {
        map->region = text_equal(content->regions[i].key, key) ? &content->regions[i] : map->region;
    }
    if (!map->region) {
        sheet_fail(sheet, "there is no story/%s.txt", key);
    }
}

static void read_detail(const Loader *loader, Sheet *sheet, Draft *draft, MapKey key) {
    Map *map = draft->map;
    if (map->person_count == 0) {
        sheet_fail(sheet, "'%s' follows a 'person'", key_rows[key].name);
    } else if (key == KEY_OUTFIT) {
        map->people[map->person_count - 1].outfit = (Outfit)sheet_word(sheet, "the outfit", &outfit_words);
        draft->with_outfit |= people_set_of(map->person_count - 1);
    } else {
        parse_person_line(loader, sheet, &map->people[map->person_count - 1], (PersonKey)key);
    }
}

static void read_line(Loader *loader, Sheet *sheet, Draft *draft, MapKey key) {
    Map *map = draft->map;
    switch (key) {
    case KEY_NAME: map->name = sheet_text(sheet, "name", PLACE_NAME_COLUMNS); break;
    case KEY_ABOUT: map->description = sheet_text(sheet, "what it looks like", DESCRIPTION_COLUMNS); break;
    case KEY_START: read_start(loader->content, sheet, draft); break;
    case KEY_DOOR:
        map->has_door = true;
        map->door = sheet_point(sheet);
        draft->door_line = sheet->line;
        break;
    case KEY_LODGE:
        map->has_lodge = true;
        map->lodge = sheet_point(sheet);
        draft->lodge_line = sheet->line;
        break;
    case KEY_LEGEND: read_legend(loader, sheet, map); break;
    case KEY_EXIT: read_exit(loader, sheet, map); break;
    case KEY_ENTRANCE: parse_entrance(loader, sheet, map); break;
    case KEY_ENCOUNTER_PERCENT: map->encounter_percent = sheet_integer(sheet, "encounter_percent", 0, 100); break;
    case KEY_ROAMERS: map->roamer_count = sheet_integer(sheet, "roamers", 0, ROAMERS_MAX); break;
    case KEY_WILD: read_wild(loader, sheet, map); break;
    case KEY_SIGHT: read_sight(sheet, map); break;
    case KEY_GUISE: read_guise(sheet, map); break;
    case KEY_PERSON: read_person(sheet, draft); break;
    case KEY_REGION: read_region(loader->content, sheet, map); break;
    case KEY_STAGE:
        map->has_scenery = true;
        map->scenery = (Scenery)sheet_word(sheet, "the stage", &scenery_words);
        break;
    default: read_detail(loader, sheet, draft, key); break;
    }
}

static bool can_arrive(const Map *map, Point at) {
    return map_can_stand(map, at) && !map_exit(map, at);
}

static void require(Sheet *sheet, bool holds, int line, const char *cause) {
    if (!holds) {
        sheet->line = line;
        sheet_fail(sheet, "%s", cause);
    }
}

static void check_positions(const Content *content, Sheet *sheet, const Draft *draft) {
    static const char NOT_FREE[] = "this position is off the map, solid, an exit or taken by a person";
    const Map *map = draft->map;
    require(sheet, map->height > 0, sheet->line, "the grid has no rows");
    if (draft->start_line > 0) {
        require(sheet, can_arrive(map, content->start.at), draft->start_line, NOT_FREE);
        require(sheet, map->has_lodge, draft->start_line, "the map with the start needs a lodge");
    }
    require(sheet, !map->has_lodge || can_arrive(map, map->lodge), draft->lodge_line, NOT_FREE);
    require(sheet, !map->has_door || can_arrive(map, map->door), draft->door_line, NOT_FREE);
    for (int i = 0; i < map->person_count; i++) {
        require(sheet, map_tile(map, map->people[i].at) != NULL, draft->person_lines[i], "this person is off the map");
        const char *fault = person_fault(&map->people[i]);
        require(sheet, !fault, draft->person_lines[i], fault ? fault : "");
    }
}

static bool sells_anything(const Person *person) {
    bool sells = false;
    for (int i = 0; i < person->scene_count * LANTERN_COUNT; i++) {
        sells |= person->scenes[i / LANTERN_COUNT].sells[i % LANTERN_COUNT];
    }
    return sells;
}

// For a person with no `outfit` line: by their wares, or else by the title that their name begins with.
static Outfit usual_outfit(const Person *person) {
    static const struct {
        const char *title;
        Outfit outfit;
    } titles[] = {{"Keeper ", OUTFIT_KEEPER}, {"Little ", OUTFIT_CHILD}, {"Small ", OUTFIT_CHILD},
                  {"Old ", OUTFIT_ELDER},     {"Granny ", OUTFIT_ELDER}, {"Grandfather ", OUTFIT_ELDER},
                  {"Gaffer ", OUTFIT_ELDER}};
    if (person->role != ROLE_VILLAGER && person->role != ROLE_TRAINER) {
        return OUTFIT_PLAIN;
    }
    if (sells_anything(person)) {
        return OUTFIT_SELLER;
    }
    for (int i = 0; i < COUNT_OF(titles); i++) {
        if (strncmp(person->name, titles[i].title, strlen(titles[i].title)) == 0) {
            return titles[i].outfit;
        }
    }
    return OUTFIT_PLAIN;
}

void parse_map(Loader *loader, Sheet *sheet) {
    const SheetKeys keys = {key_rows, COUNT_OF(key_rows)};
    Draft draft = {.map = &loader->content->maps[loader->content->map_count++]};
    text_copy(draft.map->key, sizeof draft.map->key, sheet->key);
    draft.map->roamer_count = ROAMERS_BY_AREA;
    for (int key = sheet_next(sheet, keys); key != SHEET_END && key != KEY_GRID; key = sheet_next(sheet, keys)) {
        read_line(loader, sheet, &draft, (MapKey)key);
    }
    sheet_end_record(sheet, keys);
    for (const char *row = sheet_row(sheet); row; row = sheet_row(sheet)) {
        Problem problem;
        if (!map_add_row(draft.map, row, &problem)) {
            sheet_fail(sheet, "%s", problem.text);
        }
    }
    check_positions(loader->content, sheet, &draft);
    for (int i = 0; i < draft.map->person_count && !sheet->failed; i++) {
        if ((draft.with_outfit & people_set_of(i)) == 0) {
            draft.map->people[i].outfit = usual_outfit(&draft.map->people[i]);
        }
    }
}

bool link_maps(Loader *loader) {
    if (!link_entrances(loader)) {
        return false;
    }
    for (int i = 0; i < loader->exit_count; i++) {
        ExitLink *link = &loader->exits[i];
        const Place *to = &link->exit->to;
        const Map *destination = content_map(loader->content, to->map);
        if (!map_can_stand(link->map, link->exit->at)) {
            sheet_fail(&link->source, "nobody can stand on this exit");
        } else if (!destination) {
            sheet_fail(&link->source, "there is no maps/%s.txt", to->map);
        } else if (!can_arrive(destination, to->at)) {
            sheet_fail(&link->source, "%d %d on %s is off the map, solid, an exit or taken by a person", to->at.x,
                       to->at.y, to->map);
        }
        if (link->source.failed) {
            loader->failed_key = link->source.key;
            return false;
        }
    }
    place_roamers(loader);
    return (loader->content->start.map[0] != '\0' || FAIL(loader->problem, "maps/: no map has a 'start'.")) &&
           check_homes(loader) && link_curios(loader);
}
