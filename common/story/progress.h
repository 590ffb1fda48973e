// The story as it stands for one set of flags.
#pragma once

#include "common/content/content.h"

const Scene *scene_of(const Person *person, const FlagSet *flags);
PeopleSet people_absent(const Map *map, const FlagSet *flags);

// Those whose scene offers a fight that has yet to be won.
PeopleSet people_eager(const Map *map, const FlagSet *flags);

// The name under which portraits know them.
const char *sitter_of(const Person *person);

// The first of the map's sights that holds, or NULL.
const Sight *sight_of(const Map *map, const FlagSet *flags);

// NULL when every goal is met.
const Task *next_goal(const Content *content, const FlagSet *flags);

// `region` may be NULL.
bool region_is_lit(const Region *region, const FlagSet *flags);

// Whether the story has brought the sun up.
bool sun_is_up(const Content *content, const FlagSet *flags);

// The level at which some scene on the map, at any point of the story, lets the player meet this species; or 0.
int map_meeting_level(const Map *map, int species);

static inline bool map_offers_meeting(const Map *map, int species) {
    return map_meeting_level(map, species) > 0;
}

// The first region along the road whose story has a fight with this monster, or NULL.
const Region *region_home_of(const Content *content, const MonsterKind *kind);

// Lists the names of the keepsakes that these flags have earned, along the road, and returns how many there are.
int list_keepsakes(const Content *content, const FlagSet *flags, const char *names[static REGIONS_MAX]);
