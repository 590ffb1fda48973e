// Playing through an Outsider. Nothing here knows the built-in maps or any species but the starters.
#pragma once

#include "tests/harness/outsider.h"

#define ATTACK "{'action':'attack'}"

// Species that add_test_species puts into the data folder. Both are of normal type, without gender, hard to hurt and
// all but harmless. A Puffling grows into a Puffball at level 10.
enum { PUFFLING = 900, PUFFBALL = 901 };
void add_test_species(const TestServer *server);

// Puts the first village into the data folder, with more people in it, written as in a map's file.
void add_to_the_village(const TestServer *server, const char *people);

// The new creature's id.
int give_creature_to(const TestServer *server, Outsider *player, int species, int level);

// Params that answer the turn of this view.
const char *answer_to(json_t *view, const char *choice);

// Chooses for the current turn, and returns the view after it.
json_t *choose(Outsider *player, const char *choice);

// Starts a battle between two players, takes their events so far, and returns the first one's view.
json_t *begin_battle(Outsider *challenger, Outsider *challenged);

// Makes each player's first legal choice until the fight ends, and returns the first player's view. `second` may be
// NULL.
json_t *play_out(Outsider *first, Outsider *second);

// Makes the first choice in each update that comes, until the fight is at that turn or over. Returns that view.
json_t *play_until(Outsider *player, int turn);

// The player's map, from content.map.
json_t *current_map(Outsider *player);

// The ground of a tile: open, solid or wild. Beyond the edge, and where someone stands, it is solid.
const char *ground_at(json_t *map, int x, int y);

// Walks a shortest way until the goal, {x, y}, is one step off, running from whatever it meets. Returns that step's
// direction.
const char *walk_up_to(Outsider *player, json_t *goal);

// Takes one step onto open ground of the same map, and returns the position.
json_t *step_aside(Outsider *player);

// Queues both for the ladder with the same params, takes their events so far, and returns the first one's view.
json_t *begin_rated(Outsider *first, Outsider *second, const char *entry);

// Gives up the current fight, and returns the view after it.
json_t *forfeit(Outsider *player);

// The first creature of the party.
int leader_of(Outsider *player);
