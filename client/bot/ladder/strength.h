// How well a ladder bot chooses. At every strength it goes by what any player is shown.
#pragma once

#include "client/model/client.h"

typedef enum Strength {
    STRENGTH_EASY, // attacks, uses its special or defends at random
    STRENGTH_FAIR, // strikes the hardest blow, and never defends or switches
    STRENGTH_HARD, // plays as the story bot does
    STRENGTH_COUNT
} Strength;
extern const Words strength_words;

// One of the choices of the client's fight, which must have some. NULL while it waits for a species.
const ChoiceView *strength_choose(Strength strength, Client *client, Rng *rng);
