// The questions that make a trainer. Nothing is sent until the last is answered, so the player can go back.
#pragma once

#include "client/model/client.h"

typedef enum Question { ASK_RACE, ASK_ARCHETYPE, ASK_STARTER, ASK_RIVAL } Question;

typedef struct Opening {
    Question question;
    bool has_begun;
    CensusView census;
    Race race;
    Archetype archetype;
    Starter starter;
    char problem[PROBLEM_SIZE]; // why the last answer was refused
} Opening;

static inline Opening *client_opening(const Client *client) {
    return client->states[CLIENT_FEATURE_opening];
}

// How many trainers on this server gave that answer to the present question.
int opening_takers(const Opening *opening, int option);

// How many answers the present question has to pick from, which is picked, and picking another.
int opening_option_count(const Opening *opening);
int opening_picked(const Opening *opening);
void opening_pick(Client *client, int option);

void opening_go_on(Client *client);
void opening_go_back(Client *client);
void opening_name_rival(Client *client, const char *name);
