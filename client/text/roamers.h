// The wild creatures that can be seen on the map.
#pragma once

#include "client/text/sentence.h"
#include "proto/messages.h"

#define TEXT_APPROACH_A_CREATURE "Approach a creature"
#define TEXT_ADVICE_ON_APPROACHING "hear which wild ones are in sight"
#define TEXT_CREATURES_IN_SIGHT "These wild creatures are in sight. Pick one, and you walk up to it."

// Who it is and what it is doing, in one row.
Sentence word_roamer(const RoamerView *roamer);

// The same, with how far off it is and which way.
RowWords word_roamer_row(const RoamerView *roamer, Point player, Point at);
Sentence word_roamer_tag(const RoamerView *roamer);
Sentence word_rare_sight(const RoamerView *roamer, Point player, Point at);
Sentence word_plain_rare_sight(const RoamerView *roamer);
