// Browsing a collection, and what can be done with one's own creatures.
#pragma once

#include "client/plain/state.h"

// A page of the browser, and the ways to narrow it. A creature's row has its id as its value.
void add_browsing(Plain *plain, Prompt *prompt, OptionHandler on_creature);
