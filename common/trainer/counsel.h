// What a trainer had better do before their goal, given the state of their party (docs/playing.md).
#pragma once

#include "common/story/guide.h"
#include "common/trainer/fight_setup.h"

typedef struct Counsel {
    bool is_given; // otherwise they may as well go straight there
    Preparation preparation;
    Nearest detour;     // the lodge, or the trainer to battle; nobody for the rest
    int outnumbered_by; // when they should catch: how many more creatures the goal's party has
} Counsel;

// `guide` is the one for where the trainer stands. With `has_lost` this very party has been beaten at the goal.
Counsel counsel_for(Participant participant, const Guide *guide, bool has_lost, const Content *content);

// A digest of all that counsel takes from the party and the lanterns, for one who keeps it until they change.
uint64_t counsel_grounds(Participant participant, const Content *content);
