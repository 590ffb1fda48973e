#include "server/runtime/handlers.h"
#include "common/base/number.h"
#include "common/story/progress.h"
#include "server/atlas/state.h"
#include "server/company/company.h"
#include "server/contacts/contacts.h"
#include "server/contacts/reach.h"
#include "server/directory/directory.h"
#include "server/runtime/players.h"
#include "server/trainers/trainers.h"
#include "server/world/guiding.h"
#include "server/world/rooms.h"

#include <string.h>

static void draw_sketch(PlaceView *view, const Map *map, Arena *arena) {
    char(*rows)[SKETCH_WIDTH + 1] =
        (char(*)[SKETCH_WIDTH + 1]) ARENA_ARRAY(arena, char, SKETCH_HEIGHT *(SKETCH_WIDTH + 1));
    Text *sketch = ARENA_ARRAY(arena, Text, SKETCH_HEIGHT);
    SketchTile *legend = ARENA_ARRAY(arena, SketchTile, map->legend_count);
    map_sketch(map, rows);
    for (const LegendEntry *entry = map->legend; entry < map->legend + map->legend_count; entry++) {
        bool is_used = false;
        for (int y = 0; y < SKETCH_HEIGHT; y++) {
            sketch[y] = rows[y];
            is_used |= strchr(rows[y], entry->symbol) != NULL;
        }
        if (is_used) {
            const Tile *tile = &entry->tile;
            char *symbol = ARENA_ARRAY(arena, char, 2);
            symbol[0] = entry->symbol;
            legend[view->legend_count++] = (SketchTile){symbol, tile->ground, tile->ascii, tile->ink, tile->paper};
        }
    }
    view->legend = legend;
    view->sketch = sketch;
    view->sketch_count = SKETCH_HEIGHT;
}

static void add_sketch(const Runtime *runtime, PlaceView *view, const Map *map) {
    Atlas *atlas = atlas_of(runtime);
    if (!atlas->sketches) {
        atlas->sketches = ARENA_ARRAY(&atlas->arena, PlaceView, runtime->content->map_count);
    }
    PlaceView *drawn = &atlas->sketches[map - runtime->content->maps];
    if (!drawn->sketch) {
        draw_sketch(drawn, map, &atlas->arena);
    }
    view->legend = drawn->legend;
    view->legend_count = drawn->legend_count;
    view->sketch = drawn->sketch;
    view->sketch_count = drawn->sketch_count;
}

static void add_roads(PlaceView places[], const Gazetteer *gazetteer, int from, uint32_t open_exits, Arena *arena) {
    const Map *map = gazetteer->places[from].map;
    PlaceView *view = &places[from];
    RoadView *roads = ARENA_ARRAY(arena, RoadView, MAP_EXITS_MAX);
    view->roads = roads;
    for (int i = 0; i < map->exit_count; i++) {
        int to = gazetteer_find(gazetteer, map->exits[i].to.map);
        bool is_open = (open_exits & (1U << (unsigned)i)) != 0;
        int known = 0;
        while (known < view->roads_count && roads[known].to != to) {
            known++;
        }
        if (to != OFF_CHART && to != from) {
            view->roads_count = int_max(view->roads_count, known + 1);
            roads[known] = (RoadView){to, is_open || roads[known].open};
            places[to].open |= is_open;
        }
    }
}

static void add_habitat(PlaceView *view, const Map *map, int species) {
    int weight = 0;
    int total_weight = 0;
    int met_level = map_meeting_level(map, species);
    Habitat habitat = {.lowest_level = met_level > 0 ? met_level : LEVEL_MAX, .highest_level = met_level};
    for (const WildEntry *entry = map->wild; entry < map->wild + map->wild_count; entry++) {
        total_weight += entry->weight;
        if (entry->species == species) {
            weight += entry->weight;
            habitat.lowest_level = int_min(habitat.lowest_level, entry->lowest_level);
            habitat.highest_level = int_max(habitat.highest_level, entry->highest_level);
        }
    }
    habitat.percent = weight > 0 ? int_max(1, (100 * weight + total_weight / 2) / total_weight) : 0;
    view->has_habitat = habitat.highest_level > 0;
    view->habitat = habitat;
}

// A game may be older than the list of its visits. Then its story shows where it has been, and so the road there.
static void note_visits(PlaceView places[], const Gazetteer *gazetteer, const Trainer *trainer) {
    for (int i = 0; i < gazetteer->count; i++) {
        const Map *map = gazetteer->places[i].map;
        bool is_listed = trainer_has_visited(trainer, map->key);
        bool is_shown = text_equal(map->key, trainer->place.map) || text_equal(map->key, trainer->lodge_map) ||
                        map_has_given(map, &trainer->flags);
        places[i].visited |= is_listed;
        for (int on_road = i; !is_listed && is_shown && !places[on_road].visited;) {
            places[on_road].visited = true;
            on_road = gazetteer->places[on_road].reached_from;
        }
    }
}

static PlaceView view_place(const LaidPlace *place, const Trainer *trainer) {
    const Region *region = place->map->region;
    return (PlaceView){
        .key = place->map->key,
        .name = place->map->name,
        .kind = place->kind,
        .column = place->square.x,
        .row = place->square.y,
        .inside = place->is_inside,
        .region = region ? region->key : NULL,
        .region_name = region ? region->name : NULL,
        .lit = region_is_lit(region, &trainer->flags),
        .home = region && text_equal(region->home, place->map->key),
        .open = text_equal(place->map->key, trainer->place.map),
    };
}

static void add_fellow(const Call *call, const Player *other, Fellow fellows[], int *count) {
    if (other && other != call->player && room_of(other) && reach_allows(call, other->account.id)) {
        fellows[(*count)++] =
            (Fellow){other->account.name, room_of(other)->map->key, company_are_together(call->player, other)};
    }
}

static int list_fellows(const Call *call, Fellow fellows[static CONTACTS_MAX + COMPANY_MAX]) {
    const Contacts *contacts = contacts_of(call->player);
    Player *members[COMPANY_MAX];
    int member_count = company_members(call->runtime, call->player, members);
    int count = 0;
    for (int i = 0; i < member_count; i++) {
        add_fellow(call, members[i], fellows, &count);
    }
    for (int i = 0; i < int_min(contacts->count, CONTACTS_MAX); i++) {
        const Contact *contact = &contacts->all[i];
        const Player *friend =
            contact->relation == RELATION_FRIEND ? players_find_id(call->runtime, contact->other) : NULL;
        if (friend && !company_are_together(call->player, friend)) {
            add_fellow(call, friend, fellows, &count);
        }
        const Sighting *distant =
            contact->relation == RELATION_FRIEND && !friend ? directory_find_id(call->runtime, contact->other) : NULL;
        if (distant && distant->activity != ACTIVITY_OFFLINE && reach_allows(call, distant->id)) {
            fellows[count++] = (Fellow){distant->name, distant->map, false};
        }
    }
    return count;
}

void handle_world_atlas(Call *call, const AtlasQuery *params, AtlasView *result) {
    const Content *content = call->runtime->content;
    const Trainer *trainer = trainer_of(call->player);
    Arena *scratch = &call->runtime->scratch;
    if (params->species != 0 && !content_species(content, params->species)) {
        call_refuse(call, ERROR_NOT_FOUND, "There is no species with number %d.", params->species);
        return;
    }
    Gazetteer *gazetteer = ARENA_ARRAY(scratch, Gazetteer, 1);
    uint32_t *open_exits = ARENA_ARRAY(scratch, uint32_t, content->map_count);
    gazetteer_lay_out(gazetteer, content, room_of(call->player)->map);
    ways_find_open_exits(content, &trainer->flags, &trainer->place, open_exits);
    PlaceView *places = ARENA_ARRAY(scratch, PlaceView, gazetteer->count);
    for (int i = 0; i < gazetteer->count; i++) {
        places[i] = view_place(&gazetteer->places[i], trainer);
    }
    for (int i = 0; i < gazetteer->count; i++) {
        const Map *map = gazetteer->places[i].map;
        add_roads(places, gazetteer, i, open_exits[map - content->maps], scratch);
        if (params->species != 0) {
            add_habitat(&places[i], map, params->species);
        }
        if (!places[i].inside) {
            add_sketch(call->runtime, &places[i], map);
        }
    }
    note_visits(places, gazetteer, trainer);
    Fellow *fellows = ARENA_ARRAY(scratch, Fellow, CONTACTS_MAX + COMPANY_MAX);
    *result = (AtlasView){places, gazetteer->count, fellows, list_fellows(call, fellows)};
}

void handle_world_way(Call *call, const ContentKey *params, Waypoint *result) {
    const Content *content = call->runtime->content;
    const Trainer *trainer = trainer_of(call->player);
    const Map *map = content_map(content, params->key);
    Leg leg;
    if (!map) {
        call_refuse(call, ERROR_NOT_FOUND, "There is no map '%s'.", params->key);
    } else if (map == room_of(call->player)->map) {
        call_refuse(call, ERROR_NOT_ALLOWED, "You are in %s already.", map->name);
    } else if (!ways_leg_to_map(content, &trainer->flags, &trainer->place, map, &leg)) {
        call_refuse(call, ERROR_NOT_ALLOWED, "The way to %s is barred for now.", map->name);
    } else {
        *result = waypoint_of_exit(content, leg.exit);
    }
}
