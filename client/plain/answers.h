// What a typed line means: an answer to a question, a word that works everywhere, or a choice.
#pragma once

#include "client/plain/state.h"

// Acts on the line that is waiting. False if it has to wait for another prompt.
bool answer_line(Plain *plain);
