// Describes a trainer for another server (see import.h). Ratings, contacts, who first caught a traded creature, and
// all of the account but its name stay behind.
#pragma once

#include "server/runtime/player.h"

// It borrows from the player, the content and the arena.
TrainerFile export_trainer(const Content *content, Arena *arena, const Player *player);
