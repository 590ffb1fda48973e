// How species and teams fare against each other on paper: for the computer's picks, and for dealing even teams.
#pragma once

#include "common/content/content.h"

// A creature as a levelled battle has it, at full HP.
Creature levelled_creature(const Species *species, int level);

// From -20 to 20: how far the types favour `own`. It is the opposite of the foe's.
int matchup_edge(const Species *own, const Species *foe);

// The species nearest to `model` in strength that has its first type and has grown no further. It is no starter or
// rarity, and not one of `taken`. If there is none, it is the model.
const Species *species_most_like(const Content *content, const Species *model, const SpeciesSet *taken);

// Two teams for a dealt format. They share no species, repeat as few types as the format lets them, hold no rarity, and
// are the most even of several deals.
void deal_teams(const Content *content, const Format *format, Rng *rng, SpeciesList teams[static 2]);
