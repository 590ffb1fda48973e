// The map, as a list of where one can go.
#pragma once

#include "client/plain/state.h"

// Sets out for a place by name. False until more maps have been fetched.
bool go_by_name(Plain *plain, const char *typed);

// Takes the next step of a journey, and tells how it goes.
void walk_on(Plain *plain);

// Each turns to the world's page and sets out. The second goes as far as the next map, or the one who is to be met.
void go_to_map(Plain *plain, const char *key, const char *name);
void go_toward_goal(Plain *plain, const MenuRow *unused);
