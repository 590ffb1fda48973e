// For terminals that cannot show the game's lines, arrows and dots in one column: those without UTF-8, and those that
// draw Unicode's "ambiguous width" characters two columns wide, as is usual in East Asia.
#pragma once

#include "common/base/text.h"

// The ASCII character to draw in its place, or 0 if there is none.
char stand_in_for(Rune rune);

// Whether it has no stand-in and may be of ambiguous width. Saying yes of a narrow one only leaves a gap after it.
bool rune_may_be_widened(Rune rune);
