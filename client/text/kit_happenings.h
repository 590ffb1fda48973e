// What effects and traits do in a battle, a sentence at a time. Each names what fired.
#pragma once

#include "client/text/sentence.h"
#include "proto/messages.h"

// For an effect, its end, a trait, glow, healing, and damage that is not an attack's. `who` names the subject.
Sentence word_kit_happening(const char *who, const HappeningView *happening, const FightView *view);
