// A trainer's deeds, finery and attire, to and from the file that carries a trainer to another game.
#pragma once

#include "proto/messages.h"

void attire_export(const Trainer *trainer, Arena *arena, TrainerFile *file);

// Leaves out what this version does not know, and wears only what the file also owns.
void attire_import(const TrainerFile *file, Trainer *trainer);
