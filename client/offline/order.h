// Sets up any kind of fight from what `sim.start` is given. Everything that the rules would assert is checked here.
//
// It draws from the seed in the order that a server does. So a levelled battle or duel is the same fight as the first
// one between players on a server that was started with that --seed.
#pragma once

#include "client/offline/failure.h"
#include "common/offline/local_fight.h"

Controller opponent_controller(Opponent opponent);

// Reads the name of one of the computer's ways of playing.
bool opponent_read(const char *word, Controller *controller, Failure *failure);

// The fight has yet to begin. Its id is 1, and the seats that the caller chooses for are called "Player 1" and so on.
bool order_seat_fight(const FightOrder *order, const Content *content, LocalFight *local, Failure *failure);
