// The look-up that covers a battle: what both creatures can do, and what the marks on them mean. It is on show while
// the screen's `shows_kits` is set. The row of the clocks stays in view.
#pragma once

#include "client/model/fights/playback.h"
#include "client/screens/screen.h"
#include "client/text/kits.h"

void draw_kits(App *app, Canvas *canvas, const Playback *fight);

// The keys while it is on show.
KeyTable kits_keys(const Playback *fight);

// Puts the key that opens it first in the table, if the fight is one of creatures.
KeyTable with_kits_key(KeyTable keys, const Playback *fight);
