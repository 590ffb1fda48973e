// The one duel routine: two seats strike in turn until all of one party have fallen. It serves trainers and monsters
// alike, through duelist.h. A Duel is a plain value with its own RNG.
//
// To run one: add duelists, call duel_begin, then take a choice from the seat that it awaits and step, until it is
// decided.
#pragma once

#include "common/fight/duel/duelist.h"
#include "common/fight/turn/engine_seats.h"
#include "common/fight/turn/happening.h"
#include "common/fight/turn/verdict.h"

typedef struct DuelParty {
    Duelist members[MONSTER_GROUP_MAX];
    int count;
    int front;    // who is struck, unless a strike is aimed
    bool is_auto; // it needs no choices
} DuelParty;

typedef struct Duel {
    DuelParty parties[ENGINE_SEAT_COUNT];
    bool is_together; // all of a party who stand take part at once; otherwise only the one in front
    bool is_warded;   // its monsters were weakened, and are worth less
    SeatId striker;
    Rng rng;
    int strikes;
    Verdict verdict;

    // Between duel_choose and duel_step only, so never stored.
    bool has_choice;
    SeatId chooser;
    Choice choice;
} Duel;

void duel_add_duelist(Duel *duel, SeatId seat, Duelist duelist);

// Higher dexterity strikes first, with a coin for a tie, and a trainer before a monster.
void duel_begin(Duel *duel, Happenings *happenings);

Choices duel_choices(const Duel *duel, SeatId seat);

// A refusal changes nothing. A seat may forfeit out of turn.
Refusal duel_choose(Duel *duel, SeatId seat, Choice choice);

// Plays one seat's turn. False when that must wait for a choice, or the duel is over.
bool duel_step(Duel *duel, Happenings *happenings);

// Fights the whole of a duel with both seats on auto. Returns 1 if the first wins, and -1 if it loses.
int duel_fight_out(Duel *duel);

int duel_standing(const DuelParty *party);
