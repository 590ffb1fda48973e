// What only fights in person have: monsters' coming blows, parries, riders and stances.
#pragma once

#include "client/text/sentence.h"
#include "proto/messages.h"

// `who` names the happening's subject.
Sentence word_happening_in_person(const char *who, const HappeningView *happening);
