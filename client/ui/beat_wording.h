// The telling of a fight, one beat at a time. An attack's sentence is part of its beat, every time that it is used.
#pragma once

#include "client/ui/wording.h"

// Whether a beat finishes the thought of the one before, and so shares its paragraph.
bool beat_runs_on(const Beat *beat);
bool beat_is_foes_doing(const Beat *beat);
Sentence word_beat(const Beat *beat, const FightView *view);
