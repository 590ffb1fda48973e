// The bestiary as the wire shows it. A view borrows from the content and the arena.
#pragma once

#include "common/base/arena.h"
#include "proto/messages.h"

// Marks what that trainer has seen and caught.
Bestiary view_bestiary(const Content *content, Arena *arena, const Trainer *trainer);
SpeciesView view_species(const Content *content, Arena *arena, const Species *species);
