// What happens in a fight, a sentence at a time. An attack's own sentence is told every time that it is used.
#pragma once

#include "client/text/sentence.h"
#include "proto/messages.h"

// In a fight that `is_watched`, neither side is "you".
Sentence word_happening(const HappeningView *happening, const FightView *view, bool is_watched);

// Whether its sentence finishes the thought of the one before, and so shares that one's paragraph.
bool happening_runs_on(const HappeningView *before, const HappeningView *happening);
