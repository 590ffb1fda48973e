// Creatures and species in words, and the bestiary.
#pragma once

#include "client/plain/prompt.h"

// Adds lines. It asks for the species if that has not arrived.
void describe_creature(Client *client, Prompt *prompt, const CreatureView *creature);
