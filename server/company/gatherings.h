// Asks the idle members on a player's map into a fight of the story, and begins it with those who agree. Nothing is
// stored until then, and nobody is held: whoever leaves the map, the company or the server is simply left out.
#pragma once

#include "server/world/offers.h"

enum { GATHERING_MS = 15 * 1000 };

// Begins the fight at once if there is nobody to ask. A player who takes up the very fight that they
// are being asked to agrees to it.
void gatherings_open(Runtime *runtime, Player *starter, const Offer *offer, const StandIns *stand_ins);

// False if the player has no part in such a gathering. An `id` of 0 stands for any.
bool gatherings_answer(Runtime *runtime, Player *player, int64_t id, bool joins);

bool gatherings_include(const Runtime *runtime, const Player *player);

// Takes the player out of any, which ends if it is their own.
void gatherings_excuse(Runtime *runtime, Player *player);

void gatherings_advance(Runtime *runtime);
int64_t gatherings_due_ms(const Runtime *runtime);
void gatherings_free(Runtime *runtime);
