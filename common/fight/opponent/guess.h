// A battle as one seat may know it, with guesses in place of the secrets. The computer thinks only about such a copy.
#pragma once

#include "common/fight/battle/battle.h"

// The other team's choices and the draws to come are blank, and its talents are average. Each reserve that has not been
// out is replaced: by a species that was shown before the battle, or else by any that suits the level.
Battle guess_battle(const Battle *battle, const Content *content, SeatId seat, Rng *rng);
