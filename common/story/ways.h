// Where a player could walk, as their own story stands: for leading them somewhere, and to keep a friend from carrying
// them past a step.
#pragma once

#include "common/content/content.h"

// Across any number of maps.
bool ways_lead_to(const Content *content, const FlagSet *flags, const Place *from, const Place *to);

// Whether the person is there for these flags, and can be walked up to without leaving the map.
bool ways_lead_to_person(const Map *map, const FlagSet *flags, Point from, const Person *person);

// Which of those who come and go a way may pass through.
typedef enum Passing { PASS_NOBODY, PASS_THE_BEATABLE, PASS_ANYONE } Passing;

// How a way ends its stretch on the map where it begins: at an exit, or else at a person.
typedef struct Leg {
    const Exit *exit;
    const Person *person; // the one sought, or the first who stands in the way
} Leg;

// Each takes the shortest way, and is false if there is none. The second leads into the main part of another map,
// rather than into a corner of it that is shut off.
bool ways_leg_to_person(const Content *content, const FlagSet *flags, const Place *from, const Map *map,
                        const Person *person, Passing passing, Leg *leg);
bool ways_leg_to_map(const Content *content, const FlagSet *flags, const Place *from, const Map *map, Leg *leg);

// Someone, and the first leg of the way to them.
typedef struct Nearest {
    const Map *map;
    const Person *person; // NULL if there is nobody
    Leg leg;
} Nearest;

typedef bool (*PersonTest)(const Map *map, const Person *person, const void *context);

// The nearest who passes the test, of those who can be walked up to.
Nearest ways_to_nearest(const Content *content, const FlagSet *flags, const Place *from, PersonTest is_sought,
                        const void *context);

// Sets, for each of the content's maps, a bit for each of its exits that can be walked to.
void ways_find_open_exits(const Content *content, const FlagSet *flags, const Place *from, uint32_t open_exits[]);
