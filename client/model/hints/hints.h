// What a newcomer is told, one idea at a time and when it is first of use. client/text/hints.h has the sentences.
//
// Most hints fall due when the server's record of the trainer passes some mark during this login, such as a first
// catch, so a later login finds the mark behind it and says nothing. The lessons of battle can first matter at any
// time, so the server is told of each that has been read.
#pragma once

#include "client/model/client.h"
#include "client/text/hints.h"

typedef struct Hints {
    // The record as it was at login.
    bool was_new; // had yet to battle the rival
    bool had_lanterns;
    int caught;
    int battles;

    bool is_learnt[HINT_COUNT];
    int steps_shown[HINT_COUNT];

    // The lesson of battle that is on show, which is learnt once its turn is over.
    Hint lesson;
    FightId lesson_fight;
    int lesson_turn;
} Hints;

static inline Hints *client_hints(const Client *client) {
    return client->states[CLIENT_FEATURE_hints];
}

// For the fight's present choice, or for the map.
Hint hint_now(const Client *client);

// The choice that this turn's hint asks for, or ACTION_COUNT. It is known while the last turn is still being told.
Action hint_action(const Client *client);

// The fight's hint is in view. If it is a lesson, it is learnt once this turn is over.
void hints_note_shown(Client *client);

// The player has done it, so there is no need to say it.
void hints_learn(Client *client, Hint hint);
