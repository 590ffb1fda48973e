// What makes a seat's choices in a fight: a player, or one of the computer's opponents.
#pragma once

#include "common/base/words.h"

typedef enum Controller {
    CONTROLLER_PLAYER,
    CONTROLLER_RANDOM, // attack, special and defend alike: the rival
    CONTROLLER_WILD,   // mostly attacks, so that it seldom wears itself out before it can be caught
    CONTROLLER_GREEDY, // a short rule, which never defends or switches

    // The grades of search, weakest first.
    CONTROLLER_GENTLE,
    CONTROLLER_KEEN,
    CONTROLLER_MASTER,
} Controller;
extern const Words controller_words;
