// The story bot's choices in a battle of creatures. It goes by what any player is shown, and looks one round ahead.
#pragma once

#include "client/model/client.h"

typedef enum BotStyle {
    STYLE_HEEDFUL, // weighs types, effects and traits, and defends, switches and uses its bag
    STYLE_SPECIAL, // presses special whenever it can, and attack when it cannot
    STYLE_COUNT
} BotStyle;
extern const Words bot_style_words;

// One of the choices of the client's fight, which must have some. In either style it catches until its party is full.
// NULL while it waits for a species that it has asked for.
const ChoiceView *tactics_choose(Client *client, BotStyle style, Rng *rng);
