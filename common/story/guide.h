// The way to the story's next goal, from where a player stands. A goal is at whoever sets its flag, so content need
// not say where that is. A Guide points only into the content.
#pragma once

#include "common/story/ways.h"

// What there is to do on meeting someone.
typedef enum ErrandKind { ERRAND_FIND, ERRAND_TALK, ERRAND_BATTLE, ERRAND_FACE } ErrandKind;
extern const Words errand_words;

// What a player had better do before they go on to their goal.
typedef enum Preparation { PREPARE_REST, PREPARE_BATTLE, PREPARE_CATCH, PREPARE_TRAIN } Preparation;
extern const Words preparation_words;

typedef struct Guide {
    const Map *map; // of the goal; NULL if there is none
    const Person *person;

    // Empty where the player must work out the next step: the person is not ready for them, or the way is barred by
    // something that no fight removes.
    Leg leg;
} Guide;

Guide guide_to_goal(const Content *content, const FlagSet *flags, const Place *from);
ErrandKind errand_at(const Person *person, const FlagSet *flags);
