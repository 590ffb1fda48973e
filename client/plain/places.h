// The map, as a list of where one can go.
#pragma once

#include "client/plain/state.h"

// Sets out for a place by name. False until more maps have been fetched.
bool go_by_name(Plain *plain, const char *typed);

// Takes the next step of a journey, and tells how it goes.
void walk_on(Plain *plain);
