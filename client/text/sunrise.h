// The ending.
#pragma once

#include "client/text/sentence.h"
#include "proto/messages.h"

#define TEXT_SUNRISE_PLAIN \
    "Two small figures sit in the snow with a lantern between them, and the sun comes up over the hills."
#define TEXT_PARTY_WATCHES "Beside you, watching it rise: %s."
#define TEXT_THE_PEOPLE_OF_THE_VALLEY "The people of the valley"
#define TEXT_THOSE_WHO_WALKED_WITH_YOU "Those who walked with you"
#define TEXT_AND_YOU "And %s, who carried the light."
#define TEXT_THANK_YOU "Thank you for playing Lanternwild. It is a fine day for a walk."
#define HELP_SUNRISE "The sun is coming up. Take as long as you like. The east cairn on the Summit shows it all again."

// Its name, and its species if that is not its name. `species` may be NULL.
RowWords word_companion(const CreatureView *creature, const SpeciesView *species);

Sentence word_journey(const TrainerView *trainer);
