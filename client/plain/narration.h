// A fight in sentences: what has happened since it was last told, how both sides stand, and the clock.
#pragma once

#include "client/model/catalog/catalog.h"
#include "client/model/fights/playback.h"
#include "client/plain/state.h"

void tell_fight(Plain *plain, Playback *fight, Bookmark *bookmark);

// Warns when time is short, and says when the opponent drops or returns.
void tell_clock(Plain *plain);
Sentence word_standing(const Catalog *catalog, const Playback *fight);
