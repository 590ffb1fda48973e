// Where a player could walk, as their own story stands. It keeps a friend from carrying them past a step.
#pragma once

#include "common/content/content.h"

// Across any number of maps.
bool ways_lead_to(const Content *content, const FlagSet *flags, const Place *from, const Place *to);

// Whether the person is there for these flags, and can be walked up to without leaving the map.
bool ways_lead_to_person(const Map *map, const FlagSet *flags, Point from, const Person *person);
