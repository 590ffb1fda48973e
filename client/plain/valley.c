// The map of the valley, as a list of its places.
#include "client/model/world/valley.h"
#include "client/model/world/goal.h"
#include "client/plain/places.h"
#include "client/plain/stages.h"
#include "client/text/valley.h"
#include "client/text/world.h"

// This front end has its own way to walk, which tells of each place on the way.
static void go(Plain *plain, const MenuRow *row) {
    const AtlasView *atlas = &client_valley(plain->client)->atlas;
    if (row->run == valley_row_walks && !row->is_unavailable && row->value < atlas->places_count) {
        go_to_map(plain, atlas->places[row->value].key, row->name);
    } else {
        choose_row(plain, row);
    }
}

static Sentence word_roads(const Client *client, const PlaceView *place) {
    Sentence roads = {""};
    for (int i = 0; i < place->roads_count; i++) {
        const PlaceView *to = &client_valley(client)->atlas.places[place->roads[i].to];
        if (!point_equal(square_of(place), square_of(to)) && valley_shows(client, to)) {
            add_to_list(&roads,
                        say(valley_road_is_barred(client, place, &place->roads[i]) ? TEXT_ROAD_BARRED : TEXT_ROAD,
                            bearing_between(square_of(place), square_of(to)), to->name)
                            .text);
        }
    }
    return roads.text[0] != '\0' ? say(TEXT_ROADS, roads.text) : roads;
}

static void place_prompt(Plain *plain, Prompt *prompt) {
    const Client *client = plain->client;
    Point square = client_valley(client)->cursor;
    SquareFacts facts = valley_facts(client, square);
    if (facts.place) {
        prompt_line(prompt, "%s. %s", facts.place->name,
                    word_place(facts.place, valley_is_here(client, facts.place)).text);
        prompt_line(prompt, "%s",
                    !facts.has_beacon ? "" : (facts.place->lit ? TEXT_BEACON_IS_LIT : TEXT_BEACON_IS_DARK));
        prompt_line(prompt, "%s", word_roads(client, facts.place).text);
        prompt_line(prompt, "%s", valley_notes(client, square).text);
        prompt_add_menu(plain, prompt, valley_go_menu, go);
    }
    prompt_add_back(prompt, choose_nothing, 0);
}

static void open_place(Plain *plain, const MenuRow *row) {
    ValleyMirror *mirror = client_valley(plain->client);
    if (row->value < mirror->atlas.places_count) {
        mirror->cursor = square_of(&mirror->atlas.places[row->value]);
        open_subprompt(plain, place_prompt, row);
    }
}

static void add_whereabouts(const Client *client, Prompt *prompt) {
    const AtlasView *atlas = &client_valley(client)->atlas;
    for (int i = 0; i < atlas->places_count; i++) {
        if (valley_is_here(client, &atlas->places[i])) {
            prompt_line(prompt, TEXT_YOU_ARE_IN, atlas->places[i].name);
        }
    }
    if (goal_guide(client)) {
        prompt_line(prompt, TEXT_GOAL_IS_IN, goal_guide(client)->place);
    }
    for (int i = 0; i < atlas->fellows_count; i++) {
        const PlaceView *place = valley_place(client, atlas->fellows[i].map);
        if (place) {
            prompt_line(prompt, TEXT_FELLOW_IS_AT, word_fellow(&atlas->fellows[i]).text, place->name);
        }
    }
}

// With a species chosen it lists only the habitats. Any place can be picked by name, whichever page it is on.
static void add_places(Plain *plain, Prompt *prompt, bool are_numbered) {
    const Client *client = plain->client;
    const ValleyMirror *mirror = client_valley(client);
    int listed[CHARTED_MAX];
    int count = 0;
    for (int i = 0; i < mirror->atlas.places_count; i++) {
        const PlaceView *place = &mirror->atlas.places[i];
        if (mirror->species != 0 ? place->has_habitat : !place->inside) {
            listed[count++] = i;
        }
    }
    int end = page_end(plain, count);
    for (int i = 0; i < count; i++) {
        const PlaceView *place = &mirror->atlas.places[listed[i]];
        if ((i >= plain->first_row && i < end) == are_numbered) {
            row_advise(prompt_add(prompt, open_place, listed[i], "%s", place->name), "%s",
                       mirror->species != 0 ? valley_notes(client, square_of(place)).text
                                            : word_place(place, valley_is_here(client, place)).text);
        }
    }
    if (are_numbered) {
        prompt_add_paging(plain, prompt, count);
    }
}

static void valley_prompt(Plain *plain, Prompt *prompt) {
    prompt_line(prompt, TEXT_VALLEY_SUMMARY, valley_summary(plain->client).text);
    add_whereabouts(plain->client, prompt);
    add_places(plain, prompt, true);
    prompt_add(prompt, go_toward_goal, 0, TEXT_WALK_TOWARD_GOAL);
    prompt_add(prompt, choose_row, 0, TEXT_FIND_A_SPECIES)->opens = valley_species_menu;
    prompt_add_back(prompt, choose_turn_to, STAGE_WORLD);
    int listed_count = prompt->listed_count;
    add_places(plain, prompt, false);
    prompt->listed_count = listed_count;
}

const PlainStage plain_valley = {.build = valley_prompt, .name = TEXT_VALLEY_PAGE};
