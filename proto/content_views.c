#include "proto/content_views.h"

#include <string.h>

FigureView figure_to_view(const Figure *figure, Arena *arena) {
    SwatchView *palette = ARENA_ARRAY(arena, SwatchView, figure->colour_count);
    Text *rows = ARENA_ARRAY(arena, Text, figure->height);
    for (int i = 0; i < figure->colour_count; i++) {
        palette[i] = (SwatchView){arena_text(arena, &figure->palette[i].symbol, 1), figure->palette[i].rgb};
    }
    for (int y = 0; y < figure->height; y++) {
        rows[y] = figure->rows[y];
    }
    return (FigureView){palette, figure->colour_count, rows, figure->height, NULL};
}

bool figure_from_view(const FigureView *view, Figure *figure, Problem *problem) {
    *figure = (Figure){0};
    bool valid = true;
    for (int i = 0; valid && i < view->palette_count; i++) {
        valid = figure_add_colour(figure, (Swatch){view->palette[i].symbol[0], view->palette[i].rgb}, problem);
    }
    for (int y = 0; valid && y < view->rows_count; y++) {
        valid = figure_add_row(figure, view->rows[y], problem);
    }
    return valid && (figure->height > 0 || FAIL(problem, "a figure has no rows"));
}

static TileView tile_to_view(const LegendEntry *entry, Arena *arena) {
    const Tile *tile = &entry->tile;
    return (TileView){
        .symbol = arena_text(arena, &entry->symbol, 1),
        .ground = tile->ground,
        .looks = tile->looks,
        .looks_count = tile->look_count,
        .ascii = tile->ascii,
        .ink = tile->ink,
        .paper = tile->paper,
        .light = tile->light,
        .flame = tile->flame,
        .glows = tile->glows,
    };
}

// Doors are listed apart, so that a program that explores by the nearest exit does not go in and out of a house.
static const ExitView *exits_to_view(const Map *map, bool wants_doors, Arena *arena, int *count) {
    ExitView *views = ARENA_ARRAY(arena, ExitView, map->exit_count);
    *count = 0;
    for (const Exit *exit = map->exits; exit < map->exits + map->exit_count; exit++) {
        if (exit->is_door == wants_doors) {
            views[(*count)++] = (ExitView){exit->at.x, exit->at.y, exit->to.map};
        }
    }
    return views;
}

MapView map_to_view(const Map *map, Arena *arena) {
    TileView *legend = ARENA_ARRAY(arena, TileView, map->legend_count);
    Text *rows = ARENA_ARRAY(arena, Text, map->height);
    PersonView *people = ARENA_ARRAY(arena, PersonView, map->person_count);
    for (int i = 0; i < map->legend_count; i++) {
        legend[i] = tile_to_view(&map->legend[i], arena);
    }
    for (int y = 0; y < map->height; y++) {
        rows[y] = map->rows[y];
    }
    for (int i = 0; i < map->person_count; i++) {
        const Person *person = &map->people[i];
        people[i] = (PersonView){person->at.x, person->at.y,           person->role,
                                 person->name, person->comes_and_goes, person->outfit};
    }
    MapView view = {.key = map->key,
                    .name = map->name,
                    .legend = legend,
                    .legend_count = map->legend_count,
                    .rows = rows,
                    .rows_count = map->height,
                    .people = people,
                    .people_count = map->person_count,
                    .stage = map_scenery(map),
                    .description = map->description};
    view.exits = exits_to_view(map, false, arena, &view.exits_count);
    view.doors = exits_to_view(map, true, arena, &view.doors_count);
    return view;
}

// Whether the text fills a tile exactly, and could do nothing else to a terminal.
static bool is_pair(const char *text) {
    for (int i = 0; i < TILE_COLUMNS; i++) {
        Rune rune = text_next(&text);
        if (!rune_is_safe(rune) || rune_columns(rune) != 1) {
            return false;
        }
    }
    return *text == '\0';
}

static bool add_tile(Map *map, const TileView *view, Problem *problem) {
    Tile tile = {.ground = view->ground,
                 .ascii = view->ascii,
                 .ink = view->ink,
                 .paper = view->paper,
                 .light = view->light,
                 .flame = view->flame,
                 .glows = view->glows};
    for (; tile.look_count < view->looks_count; tile.look_count++) {
        if (!is_pair(view->looks[tile.look_count])) {
            return FAIL(problem, "a tile's look is two one-column characters");
        }
        tile.looks[tile.look_count] = view->looks[tile.look_count];
    }
    if (tile.look_count == 0) {
        return FAIL(problem, "a tile has no looks");
    }
    if (!is_pair(tile.ascii) || strlen(tile.ascii) != TILE_COLUMNS) {
        return FAIL(problem, "a tile's ascii is two printable ASCII characters");
    }
    return map_add_legend(map, view->symbol[0], &tile, problem);
}

static bool check_grid(const Map *map, Problem *problem) {
    if (map->height == 0) {
        return FAIL(problem, "a map has no rows");
    }
    for (int i = 0; i < map->exit_count; i++) {
        if (!map_tile(map, map->exits[i].at)) {
            return FAIL(problem, "an exit is off the map");
        }
    }
    for (int i = 0; i < map->person_count; i++) {
        if (!map_tile(map, map->people[i].at)) {
            return FAIL(problem, "a person is off the map");
        }
    }
    return true;
}

static void add_exits(Map *map, const ExitView *views, int count, bool are_doors) {
    for (int i = 0; i < count; i++) {
        Exit *exit = &map->exits[map->exit_count++];
        *exit = (Exit){.at = {views[i].x, views[i].y}, .is_door = are_doors};
        text_copy(exit->to.map, sizeof exit->to.map, views[i].map);
    }
}

bool map_from_view(const MapView *view, Map *map, Problem *problem) {
    memset(map, 0, sizeof *map);
    text_copy(map->key, sizeof map->key, view->key);
    map->name = view->name;
    map->description = view->description;
    map->has_scenery = true;
    map->scenery = view->stage;
    if (view->exits_count + view->doors_count > MAP_EXITS_MAX) {
        return FAIL(problem, "a map has at most %d exits and doors", MAP_EXITS_MAX);
    }
    add_exits(map, view->exits, view->exits_count, false);
    add_exits(map, view->doors, view->doors_count, true);
    for (; map->person_count < view->people_count; map->person_count++) {
        const PersonView *person = &view->people[map->person_count];
        map->people[map->person_count] = (Person){.at = {person->x, person->y},
                                                  .role = person->role,
                                                  .outfit = person->outfit,
                                                  .name = person->name,
                                                  .comes_and_goes = person->comes_and_goes};
    }
    bool valid = true;
    for (int i = 0; valid && i < view->legend_count; i++) {
        valid = add_tile(map, &view->legend[i], problem);
    }
    for (int y = 0; valid && y < view->rows_count; y++) {
        valid = map_add_row(map, view->rows[y], problem);
    }
    return valid && check_grid(map, problem);
}
