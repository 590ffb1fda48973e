// The one duel routine: two seats strike in turn until all of one party have fallen. It serves trainers and monsters
// alike, through duelist.h. Wherever it takes `happenings`, NULL tells nothing.
//
// To run one: add duelists, call duel_begin, then take a choice from the seat that it awaits and step, until it is
// decided.
#pragma once

#include "common/fight/duel/duel_state.h"

void duel_add_duelist(Duel *duel, SeatId seat, Duelist duelist);

// Higher dexterity strikes first, with a coin for a tie, and a trainer before a monster.
void duel_begin(Duel *duel, Happenings *happenings);

// Among those of one action the plainest is first: the first target, and no stance.
Choices duel_choices(const Duel *duel, SeatId seat);

// A refusal changes nothing. A seat may forfeit out of turn.
Refusal duel_choose(Duel *duel, SeatId seat, Choice choice);

// Plays one seat's turn. False when that must wait for a choice, or the duel is over.
bool duel_step(Duel *duel, Happenings *happenings);

// Fights the whole of a duel with both seats on auto. Returns 1 if the first wins, and -1 if it loses.
int duel_fight_out(Duel *duel);

// For a legal choice against monsters: plays it, and their answer, and tells nothing.
void duel_play_round(Duel *duel, SeatId seat, Choice choice);

// What `auto` chooses for a trainer whose strike it is.
Choice duel_automatic_choice(const Duel *duel, SeatId seat, Rng *rng);

// Plays such rounds as `auto` would until the fight is over, and returns whether the seat won.
bool duel_play_out(Duel *duel, SeatId seat);
