// How the computer picks in a creature battle. It never looks at the other seat's secret choice.
#pragma once

#include "common/fight/battle/battle.h"

// What makes a seat's choices.
typedef enum Controller {
    CONTROLLER_PLAYER,
    CONTROLLER_RANDOM, // attack, special and defend alike: the rival
    CONTROLLER_WILD,   // mostly attacks, so that it seldom wears itself out before it can be caught
    CONTROLLER_KEEN,   // reads types, HP and habits: the keepers
} Controller;
extern const Words controller_words;

// A legal choice for a seat that the battle awaits.
Choice opponent_choice(const Battle *battle, const Content *content, SeatId seat, Controller controller, Rng *rng);
