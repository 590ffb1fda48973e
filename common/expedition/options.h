// What a run may do between its fights, and doing it.
#pragma once

#include "common/expedition/expedition.h"

enum { RUN_OPTIONS_MAX = 8 };

typedef enum RunAction {
    RUN_ACTION_PICK,  // a first creature, with its charm
    RUN_ACTION_GO,    // along a path. The index is the lane
    RUN_ACTION_REST,  // at a rest
    RUN_ACTION_TRAIN, // likewise
    RUN_ACTION_BUY,
    RUN_ACTION_SELL,
    RUN_ACTION_ACCEPT,  // a bargain
    RUN_ACTION_TAKE,    // a prize
    RUN_ACTION_RELEASE, // the index is a slot, whose place the newcomer takes
    RUN_ACTION_LEAVE,   // the stop, or the newcomer
    RUN_ACTION_RESUME,  // a fight that nobody is in any more. Only whoever runs the fights can know to offer this
} RunAction;
extern const Words run_action_words;

// Its action and its index tell it from the others.
typedef struct RunOption {
    RunAction action;
    int index;
    Deal deal;
    Creature creature;    // that would join or be released, or else zeroed
    bool is_out_of_reach; // its price cannot be paid, so it is only shown
} RunOption;

typedef struct RunOptions {
    RunOption list[RUN_OPTIONS_MAX];
    int count;
} RunOptions;

// Empty during a fight, and once the run is over. Otherwise at least one is within reach, and no run of them is
// endless.
RunOptions expedition_options(const Expedition *run, const Content *content);

// For one of its options that is within reach.
void expedition_take(Expedition *run, const Content *content, const RunOption *option);

// The bits of the lanterns that a deal would take.
int lanterns_given_up(int lanterns, const Deal *deal);
