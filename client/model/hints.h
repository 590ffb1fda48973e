// What a newcomer is told, one idea at a time and when it is first of use. client/ui/hint_wording.h has the sentences.
//
// Nothing is stored for this. A hint falls due when the server's record of the trainer passes some mark during this
// login, such as a first catch, so a later login finds the mark behind it and says nothing.
#pragma once

#include "client/model/calls.h"

// Of those that are due together, the first is shown.
typedef enum Hint {
    HINT_NONE,
    HINT_CHOOSING,
    HINT_OUTGUESSING,
    HINT_HOLDING_BACK,
    HINT_THROWING,
    HINT_RUNNING, // with nothing to throw
    HINT_IN_PERSON,
    HINT_WALKING,
    HINT_RESTOCKING,
    HINT_RESTING,
    HINT_COLLECTION,
    HINT_WILDS,
    HINT_TALKING,
    HINT_JOURNAL,
    HINT_OTHERS,
    HINT_COUNT
} Hint;

typedef struct Hints {
    // The record as it was at login.
    bool was_new; // had yet to battle the rival
    bool had_lanterns;
    int caught;
    int battles;

    bool is_learnt[HINT_COUNT];
    int steps_shown[HINT_COUNT];
} Hints;

// For the fight's present choice, or for the map.
Hint hint_now(const Client *client);

// The choice that this turn's hint asks for, or ACTION_COUNT. It is known while the last turn is still being told.
Action hint_action(const Client *client);

void hints_note_arrival(Client *client);

// The player has done it, so there is no need to say it.
void hints_learn(Client *client, Hint hint);

// A hint on the map that is not taken up goes after a short walk.
void hints_note_step(Client *client);
