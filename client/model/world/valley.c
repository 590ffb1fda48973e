#include "client/model/world/valley.h"

#include "client/model/catalog/catalog.h"
#include "client/model/feature.h"
#include "client/model/flow.h"
#include "client/model/trainers/bestiary.h"
#include "client/model/world/goal.h"
#include "client/model/world/journal.h"
#include "client/model/world/stroll.h"
#include "client/model/world/world.h"
#include "client/text/creatures.h"
#include "client/text/valley.h"
#include "client/text/world.h"

#include <stdlib.h>

enum { REFRESH_MS = 5000 };

const PlaceView *valley_place(const Client *client, const char *key) {
    const AtlasView *atlas = &client_valley(client)->atlas;
    for (int i = 0; i < atlas->places_count; i++) {
        if (text_equal(atlas->places[i].key, key)) {
            return &atlas->places[i];
        }
    }
    return NULL;
}

bool valley_is_here(const Client *client, const PlaceView *place) {
    return text_equal(place->key, client_world(client)->confirmed.map);
}

static bool has_goal(const Client *client, const PlaceView *place) {
    return goal_guide(client) && text_equal(goal_guide(client)->map, place->key);
}

bool valley_shows(const Client *client, const PlaceView *place) {
    return !place->inside || place->visited || place->has_habitat || has_goal(client, place);
}

static bool is_on(const Client *client, const Fellow *fellow, Point square) {
    const PlaceView *place = valley_place(client, fellow->map);
    return place && point_equal(square_of(place), square);
}

SquareFacts valley_facts(const Client *client, Point square) {
    const AtlasView *atlas = &client_valley(client)->atlas;
    SquareFacts facts = {0};
    for (int i = 0; i < atlas->places_count; i++) {
        const PlaceView *place = &atlas->places[i];
        if (point_equal(square_of(place), square)) {
            facts.place = place->inside ? facts.place : place;
            facts.habitat = place->has_habitat && !facts.habitat ? place : facts.habitat;
            facts.has_you |= valley_is_here(client, place);
            facts.has_goal |= has_goal(client, place);
            facts.has_beacon |= place->kind == PLACE_HOLLOW;
        }
    }
    for (int i = 0; facts.place && i < atlas->fellows_count; i++) {
        if (is_on(client, &atlas->fellows[i], square) && facts.fellow_count++ == 0) {
            facts.fellow = &atlas->fellows[i];
        }
    }
    return facts;
}

bool valley_road_is_barred(const Client *client, const PlaceView *from, const RoadView *road) {
    const AtlasView *atlas = &client_valley(client)->atlas;
    const PlaceView *to = &atlas->places[road->to];
    bool is_open = road->open;
    for (int i = 0; i < to->roads_count; i++) {
        is_open &= &atlas->places[to->roads[i].to] != from || to->roads[i].open;
    }
    return !is_open && (from->open || to->open);
}

static const char *species_name(const Client *client) {
    const SpeciesView *species = catalog_species_view(client, client_valley(client)->species);
    return species ? species->name : "";
}

Sentence valley_summary(const Client *client) {
    const ValleyMirror *mirror = client_valley(client);
    int habitats = 0;
    int visited = 0;
    for (int i = 0; i < mirror->atlas.places_count; i++) {
        habitats += mirror->atlas.places[i].has_habitat;
        visited += mirror->atlas.places[i].visited;
    }
    if (mirror->atlas.places_count == 0 || (mirror->species != 0 && !mirror->keeps_cursor)) {
        return (Sentence){""};
    }
    return mirror->species == 0 ? say(TEXT_PLACES_VISITED, visited, mirror->atlas.places_count)
                                : word_habitat_count(species_name(client), habitats);
}

Sentence valley_notes(const Client *client, Point square) {
    const AtlasView *atlas = &client_valley(client)->atlas;
    Sentence notes = {""};
    Sentence inside = {""};
    Sentence fellows = {""};
    for (int i = 0; i < atlas->places_count; i++) {
        const PlaceView *place = &atlas->places[i];
        if (point_equal(square_of(place), square) && valley_shows(client, place)) {
            add_sentence(&notes, place->has_habitat ? word_habitat(species_name(client), place).text : "");
            add_to_list(&inside, place->inside ? place->name : "");
        }
    }
    for (int i = 0; i < atlas->fellows_count; i++) {
        const Fellow *fellow = &atlas->fellows[i];
        add_to_list(&fellows, is_on(client, fellow, square) ? word_fellow(fellow).text : "");
    }
    add_sentence(&notes, fellows.text[0] != '\0' ? say(TEXT_FELLOWS_THERE, fellows.text).text : "");
    add_sentence(&notes,
                 valley_facts(client, square).has_goal ? say(TEXT_GOAL_IS_THERE, goal_guide(client)->person).text : "");
    add_sentence(&notes, inside.text[0] != '\0' ? say(TEXT_INSIDE, inside.text).text : "");
    return notes;
}

// To the nearest place that lies that way, and rather straight ahead than aside.
void valley_move(Client *client, Direction direction) {
    ValleyMirror *mirror = client_valley(client);
    Point from = mirror->cursor;
    Point unit = point_toward((Point){0, 0}, direction);
    int best = INT32_MAX;
    for (int i = 0; i < mirror->atlas.places_count; i++) {
        Point to = square_of(&mirror->atlas.places[i]);
        int ahead = (to.x - from.x) * unit.x + (to.y - from.y) * unit.y;
        int aside = abs((to.x - from.x) * unit.y + (to.y - from.y) * unit.x);
        if (ahead > 0 && 3 * ahead + 2 * aside < best) {
            best = 3 * ahead + 2 * aside;
            mirror->cursor = to;
        }
    }
}

void valley_move_to_next_habitat(Client *client) {
    ValleyMirror *mirror = client_valley(client);
    const PlaceView *from = valley_facts(client, mirror->cursor).habitat;
    int count = mirror->atlas.places_count;
    for (int i = 0; i < count; i++) {
        const PlaceView *place = &mirror->atlas.places[(i + (from ? from - mirror->atlas.places : 0)) % count];
        if (place->has_habitat && !point_equal(square_of(place), mirror->cursor)) {
            mirror->cursor = square_of(place);
            return;
        }
    }
}

void valley_row_walks(Client *client, const MenuRow *row) {
    const AtlasView *atlas = &client_valley(client)->atlas;
    if (row->is_unavailable) {
        client_toast(client, TEXT_WAY_IS_BARRED, row->name);
    } else if (row->value < atlas->places_count) {
        stroll_to_map(client, atlas->places[row->value].key, row->name);
    }
}

static void travel(Client *client, const MenuRow *row) {
    stroll_stop(client);
    journal_travel_to(client, row->name);
}

void valley_go_menu(const Client *client, const MenuRow *subject, Menu *menu) {
    const ValleyMirror *mirror = client_valley(client);
    for (int i = 0; i < mirror->atlas.places_count; i++) {
        const PlaceView *place = &mirror->atlas.places[i];
        if (!point_equal(square_of(place), mirror->cursor) || !valley_shows(client, place) ||
            valley_is_here(client, place)) {
            continue;
        }
        if (place->home && place->lit && place->region) {
            row_about(menu_add(menu, (MenuRow){.run = travel, .tone = TONE_GOOD}, TEXT_TRAVEL_BY_BEACON, place->name),
                      place->region);
        }
        MenuRow walk = {.run = valley_row_walks,
                        .value = i,
                        .is_unavailable = !place->open,
                        .tone = place->open ? TONE_USUAL : TONE_QUIET};
        row_about(menu_add(menu, walk, TEXT_WALK_TO, place->name), place->name);
    }
}

void valley_show_species(Client *client, int species) {
    flow_turn_to(client, STAGE_VALLEY);
    client_valley(client)->species = species;
}

static void look_up(Client *client, const MenuRow *row) {
    const SpeciesSummary *species = bestiary_find(client, row->name);
    if (species || row->name[0] == '\0') {
        valley_show_species(client, row->name[0] != '\0' ? species->number : 0);
    } else {
        client_toast(client, TEXT_ADVICE_ON_UNKNOWN_SPECIES);
    }
}

void valley_species_menu(const Client *client, const MenuRow *subject, Menu *menu) {
    menu->title = say(TEXT_WHERE_DOES_IT_LIVE);
    menu->may_be_empty = true;
    menu_ask(menu, TEXT_SPECIES, (MenuRow){.run = look_up});
}

static bool has_sound_roads(const AtlasView *atlas) {
    bool is_sound = true;
    for (int i = 0; i < atlas->places_count; i++) {
        for (int road = 0; road < atlas->places[i].roads_count; road++) {
            is_sound &= atlas->places[i].roads[road].to < atlas->places_count;
        }
    }
    return is_sound;
}

static void on_atlas(Client *client, const Reply *reply) {
    ValleyMirror *mirror = client_valley(client);
    if (!reply->result || !has_sound_roads(&reply->result->world_atlas)) {
        client_toast(client, "%s", reply->result ? TEXT_BAD_ATLAS : reply->message);
        return;
    }
    mirror->atlas = reply->result->world_atlas;
    arena_hand_over(&mirror->arena, reply->arena);
    const PlaceView *here = valley_place(client, client_world(client)->confirmed.map);
    if (!mirror->keeps_cursor && !mirror->is_stale) {
        mirror->keeps_cursor = true;
        mirror->cursor = here ? square_of(here) : (Point){0, 0};
        if (!valley_facts(client, mirror->cursor).habitat) {
            valley_move_to_next_habitat(client);
        }
    }
}

static int64_t fetch(Client *client) {
    ValleyMirror *mirror = client_valley(client);
    if (flow_stage(client) != STAGE_VALLEY || calls_await(&client->link.calls, METHOD_world_atlas)) {
        return NEVER;
    }
    catalog_want_bestiary(client);
    catalog_want_species(client, mirror->species);
    int64_t due_ms = mirror->atlas.fellows_count > 0 && !client->is_plain ? mirror->fetched_ms + REFRESH_MS : NEVER;
    if (!mirror->is_stale && client->now_ms < due_ms) {
        return due_ms;
    }
    mirror->is_stale = !calls_make(client, REQUEST(world_atlas, {mirror->species}), on_atlas, 0);
    mirror->fetched_ms = client->now_ms;
    return NEVER;
}

static void on_page_turned(Client *client, Stage page) {
    ValleyMirror *mirror = client_valley(client);
    if (page == STAGE_VALLEY) {
        mirror->is_stale = true;
        mirror->keeps_cursor = false;
        mirror->species = 0;
    }
}

static void release(Client *client) {
    arena_free(&client_valley(client)->arena);
}

const ClientFeature valley_client_feature = {
    .state_size = sizeof(ValleyMirror),
    .release = release,
    .fetch = fetch,
    .page_turned = on_page_turned,
};
