// What is said without being asked for: refusals, chat, and fights as they go on.
#pragma once

#include "client/plain/state.h"

void tell_news(Plain *plain);

// Gives the hint that is due, unless it has been given.
void tell_hint(Plain *plain);
