// The one duel routine: two sides strike in turn until all of one have fallen. It serves trainers and monsters alike,
// through duelist.h. A Duel is a plain value with its own RNG.
//
// To run one: enlist, call duel_begin, then take a choice from the side that it awaits and step, until it is decided.
#pragma once

#include "common/fight/duel/duelist.h"
#include "common/fight/turn/happening.h"
#include "common/fight/turn/verdict.h"

typedef struct DuelParty {
    Duelist members[BAND_MAX];
    int count;
    int front;    // who is struck, unless a strike is aimed
    bool is_auto; // it needs no choices
} DuelParty;

typedef struct Duel {
    DuelParty parties[SIDE_COUNT];
    bool is_together; // all of a side who stand take part at once; otherwise only the one in front
    bool is_warded;
    Side striker;
    Rng rng;
    int strikes;
    Verdict verdict;

    // Between duel_choose and duel_step only, so never stored.
    bool has_choice;
    Side chooser;
    Choice choice;
} Duel;

void duel_enlist(Duel *duel, Side side, Duelist duelist);

// Higher dexterity strikes first, with a coin for a tie, and a trainer before a monster.
void duel_begin(Duel *duel, Happenings *happenings);

Choices duel_choices(const Duel *duel, Side side);

// A refusal changes nothing. A side may forfeit out of turn.
Refusal duel_choose(Duel *duel, Side side, Choice choice);

// Plays one side's turn. False when that must wait for a choice, or the duel is over.
bool duel_step(Duel *duel, Happenings *happenings);

// Fights the whole of a duel with both sides on auto. Returns 1 if the first side wins, and -1 if it loses.
int duel_fight_out(Duel *duel);

int duel_standing(const DuelParty *party);
