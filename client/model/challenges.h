// The challenges that are open to and from the player.
#pragma once

#include "client/model/calls.h"

enum { CHALLENGERS_MAX = 8 }; // beyond this, the oldest is no longer shown

typedef struct Challenger {
    char name[NAME_SIZE];
    MatchKind kind;
} Challenger;

typedef struct ChallengeMirror {
    Challenger received[CHALLENGERS_MAX]; // oldest first
    int received_count;
    char sent_to[NAME_SIZE]; // empty when none is open
} ChallengeMirror;

void challenges_send(Client *client, const char *name, MatchKind kind);
void challenges_withdraw(Client *client);

// Answers the oldest, if there is one.
void challenges_answer(Client *client, bool accepts);
void challenges_on_update(Client *client, const ChallengeView *view);
