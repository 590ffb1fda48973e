// What a player does at a Window, going by what is on the screen.
#pragma once

#include "tests/harness/outsider.h"
#include "tests/terminal/rig/window.h"

#define ON_THE_MAP "c collection"
#define CHOICES_OPEN "learn about each"
#define PARTY_OPEN "send out"
#define FIGHT_OVER "Enter go on  ↑↓"

// Opens a window on the server, as far as the choice between registering and logging in. A test's windows share a
// home, so this one passes over any remembered login.
Window *window_on(const TestServer *server);
void register_as(Window *window, const char *name);
void log_in_as(Window *window, const char *name);

// From the first question to the rival's first words, as an elf mage with an Ewerling.
void answer_opening(Window *window, const char *rival);

// Answers the opening, forfeits to the rival and comes to the map. The second call opens a window and registers first.
void play_to_the_map(Window *window);
Window *arrive(const TestServer *server, const char *name);

// Hurries the telling until there is something to do. True if that is to choose, false if the fight is over.
bool await_turn(Window *window);

// Picks the first four of a team, once a battle asks for that.
void pick_party(Window *window);

// Presses the keys of a choice, and waits until it has been taken.
void make_choice(Window *window, const char *keys);

// Leaves a fight's result, a speech, an offer to grow or the collection, until the map shows.
void return_to_map(Window *window);

// From the map.
void choose_from_game_menu(Window *window, const char *keys);
