// The map of the valley: fetched when it is opened, and again now and then while it shows other players.
#pragma once

#include "client/model/menu.h"
#include "common/model/walk.h"

typedef struct ValleyMirror {
    AtlasView atlas; // empty until it has arrived. Every road leads to one of its places
    Arena arena;
    Point cursor; // a square
    int species;  // whose habitats are marked, or 0
    bool is_stale;
    bool keeps_cursor; // when it next arrives
    int64_t fetched_ms;
} ValleyMirror;

// What is on one square: the place in the open, and those inside it.
typedef struct SquareFacts {
    const PlaceView *place; // NULL for an empty square
    const PlaceView *habitat;
    bool has_you;
    bool has_goal;
    bool has_beacon;
    int fellow_count;
    const Fellow *fellow; // the first, and so one of the company if any is there
} SquareFacts;

static inline ValleyMirror *client_valley(const Client *client) {
    return client->states[CLIENT_FEATURE_valley];
}

static inline Point square_of(const PlaceView *place) {
    return (Point){place->column, place->row};
}

// NULL if it is not on the map.
const PlaceView *valley_place(const Client *client, const char *key);
SquareFacts valley_facts(const Client *client, Point square);

// A place that is inside another is kept secret until the player has been there, or has a reason to go.
bool valley_shows(const Client *client, const PlaceView *place);
bool valley_is_here(const Client *client, const PlaceView *place);

// Whether the player could reach one end of the road but cannot take it.
bool valley_road_is_barred(const Client *client, const PlaceView *from, const RoadView *road);

// How many places have been visited, or where the chosen species lives.
Sentence valley_summary(const Client *client);

// The places inside a square, and who and what is there.
Sentence valley_notes(const Client *client, Point square);

// Opens the map with the species' habitats marked.
void valley_show_species(Client *client, int species);
void valley_move(Client *client, Direction direction);
void valley_move_to_next_habitat(Client *client);

// The ways to go to the square at the cursor. Each row's value is its place, and its name that place's.
void valley_go_menu(const Client *client, const MenuRow *subject, Menu *menu);
void valley_row_walks(Client *client, const MenuRow *row);
void valley_species_menu(const Client *client, const MenuRow *subject, Menu *menu);
