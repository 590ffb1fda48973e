// A bot that plays the story from the opening to the end, through the client's model and so the public protocol alone.
// It talks to everyone, fights whoever asks and whatever it meets on the way, and practises only after a defeat.
#pragma once

#include "client/bot/atlas.h"

typedef struct Itinerary {
    const char *name;
    const char *password;
    Race race;
    Archetype archetype;
    Starter starter;
} Itinerary;

typedef struct Mileage {
    int steps;
    int wild_battles;
    int trainer_battles;
    int fights_in_person;
    int defeats;
} Mileage;

typedef enum PilgrimState { PILGRIM_WALKING, PILGRIM_FINISHED, PILGRIM_STUCK } PilgrimState;

// Zero all but the itinerary and the invitation, whose strings are borrowed, and the rng.
typedef struct Pilgrim {
    Itinerary itinerary;
    const char *invitation; // a code; may be empty or NULL
    Rng rng;
    Mileage mileage;
    char goal[SENTENCE_BYTES_MAX + 1];
    int goals_met;

    Atlas atlas;
    Route route;
    int steps_taken; // of the route
    Place expected;  // where the route has led so far
    int hasty_steps; // of the world's, those that it has rested for
    int64_t rests_until_ms;
    int practice_owed; // wild battles to win before trying again
    int login_tries;
    Problem registering_refusal;
    char shunned_map[KEY_SIZE];
    PeopleSet shunned; // there: rare creatures, which it leaves in peace
    int talking_to;
} Pilgrim;

// Does whatever can be done without waiting for the server.
PilgrimState pilgrim_act(Pilgrim *pilgrim, Client *client);
