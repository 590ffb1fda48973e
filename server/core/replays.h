// Records fights between players. A replay holds what watchers were sent, and the figures as they were on the day, so
// no later change to rules or content can alter it.
#pragma once

#include "server/core/players.h"

// The likenesses that this run has stored already, by their ids.
typedef struct Casting {
    int64_t species[SPECIES_NUMBER_MAX + 1];
    int64_t portraits[RACE_COUNT][ARCHETYPE_COUNT];
} Casting;

// Adds an encoded FightView to the fight's replay, and closes the replay if the fight is over.
void replays_record(Server *server, LiveFight *live, Bytes view);
