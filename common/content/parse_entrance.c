// A map's `entrance` lines. Each puts an exit on another map, so that a host can join a new map to a built-in one and
// leave the built-in file alone.
#include "common/base/memory.h"
#include "common/content/loader.h"

void parse_entrance(Loader *loader, Sheet *sheet, const Map *map) {
    EntranceLink entrance = {.to = map_place(map, sheet_point(sheet)), .is_builtin = loader->is_builtin};
    text_copy(entrance.from.map, sizeof entrance.from.map, sheet_content_key(sheet, "the map that it leads from"));
    entrance.from.at = sheet_point(sheet);
    if (sheet_has_more(sheet)) {
        const char *name = sheet_content_key(sheet, "the tile's name");
        entrance.tile = loader_tile(loader, name);
        if (!entrance.tile) {
            sheet_fail(sheet, "there is no tile called %s", name);
        }
    }
    entrance.source = *sheet;
    loader->entrances =
        memory_grow(loader->entrances, loader->entrance_count, &loader->entrance_capacity, sizeof(EntranceLink));
    loader->entrances[loader->entrance_count++] = entrance;
}

// The map's symbol for the tile, which is added to its legend if need be. 0 if the legend is full.
static char symbol_for(Map *map, const Tile *tile) {
    for (int i = 0; i < map->legend_count; i++) {
        if (text_equal(map->legend[i].tile.name, tile->name)) {
            return map->legend[i].symbol;
        }
    }
    for (int symbol = '!'; symbol <= '~'; symbol++) {
        if (map_add_legend(map, (char)symbol, tile, &(Problem){""})) {
            return (char)symbol;
        }
    }
    return 0;
}

static void lay_tile(Content *content, EntranceLink *entrance, Map *map) {
    Point at = entrance->from.at;
    char symbol = symbol_for(map, entrance->tile);
    if (symbol == 0) {
        sheet_fail(&entrance->source, "the legend of %s is full, so name a tile that it has", map->key);
        return;
    }
    char *row = arena_text(&content->arena, map->rows[at.y], (size_t)map->width);
    row[at.x] = symbol;
    map->rows[at.y] = row;
}

static bool is_at(const Place *place, const Place *other) {
    return text_equal(place->map, other->map) && point_equal(place->at, other->at);
}

// Why no exit may be put at a place that is on the map, or NULL.
static const char *find_obstacle(const Loader *loader, const Map *map, const Place *place) {
    if (map_exit(map, place->at)) {
        return "is already an exit";
    }
    if (map_person_among(map, 0, place->at)) {
        return "is taken by a person";
    }
    if (is_at(&loader->content->start, place) || (map->has_lodge && point_equal(map->lodge, place->at))) {
        return "is where trainers begin or wake";
    }
    for (int i = 0; i < loader->exit_count; i++) {
        if (is_at(&loader->exits[i].exit->to, place)) {
            return "is where an exit arrives";
        }
    }
    return NULL;
}

static void open_entrance(Loader *loader, EntranceLink *entrance) {
    Content *content = loader->content;
    Sheet *source = &entrance->source;
    const Place *from = &entrance->from;
    const Map *found = content_map(content, from->map);
    if (!found) {
        sheet_fail(source, "there is no maps/%s.txt", from->map);
        return;
    }
    Map *map = &content->maps[found - content->maps];
    const char *obstacle = map_tile(map, from->at) ? find_obstacle(loader, map, from) : "is off the map";
    if (!obstacle && entrance->is_builtin && map_can_stand(map, from->at)) {
        obstacle = "is open ground"; // on a host's copy of the map, where an exit might cut their only road
    }
    if (!obstacle && entrance->tile) {
        lay_tile(content, entrance, map);
    }
    if (obstacle || !map_can_stand(map, from->at)) {
        sheet_fail(source, "%d %d on %s %s", from->at.x, from->at.y, from->map,
                   obstacle ? obstacle : "is solid: end the line with an open tile to lay there, such as | road");
    } else if (sheet_has_room(source, map->exit_count, MAP_EXITS_MAX, "exits on one map")) {
        Exit *exit = &map->exits[map->exit_count++];
        *exit = (Exit){from->at, entrance->to, .is_door = true};
        loader_note_exit(loader, (ExitLink){*source, map, exit});
    }
}

bool link_entrances(Loader *loader) {
    for (int i = 0; i < loader->entrance_count; i++) {
        open_entrance(loader, &loader->entrances[i]);
        if (loader->entrances[i].source.failed) {
            loader->failed_key = loader->entrances[i].source.key;
            return false;
        }
    }
    return true;
}

bool is_side_map(const Loader *loader, const char *key) {
    for (int i = 0; i < loader->entrance_count; i++) {
        if (loader->entrances[i].is_builtin && text_equal(loader->entrances[i].source.key, key)) {
            return true;
        }
    }
    return false;
}
