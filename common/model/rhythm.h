// When a monster strikes. The encounter gives it this; the monster itself has only life and strength. Plain values, in
// which all zeros mean a blow every round.
#pragma once

#include "common/base/words.h"

#include <stdbool.h>

enum { PACE_ROUNDS_MAX = 8, WAIT_ROUNDS_MAX = 8, FORESIGHT_ROUNDS = 6 };

// A run of rounds that repeats.
typedef struct MonsterPace {
    int length;
    int rests; // a bit for each round without a blow, from the lowest
} MonsterPace;

// What makes a monster take up its faster pace.
typedef enum Spur { SPUR_NONE, SPUR_WOUNDED, SPUR_ALONE } Spur;
extern const Words spur_words;

typedef struct Rhythm {
    MonsterPace pace;
    int beat;  // this round's place in the pace
    int waits; // rounds that pass before the pace goes on
    Spur spur; // SPUR_NONE once it has quickened
    MonsterPace quick_pace;
} Rhythm;

// From text such as "..!", with a dot for a rest and a mark for a blow. False unless it has a blow, and fits.
bool pace_parse(const char *text, MonsterPace *pace);

int pace_rounds(MonsterPace pace);
int pace_blows(MonsterPace pace);
bool pace_is_faster(MonsterPace pace, MonsterPace other);

// Whether a blow falls this round.
bool rhythm_is_due(const Rhythm *rhythm);

// Goes on to the next round.
void rhythm_advance(Rhythm *rhythm);

// The faster pace begins at once, from its first round.
void rhythm_quicken(Rhythm *rhythm);
