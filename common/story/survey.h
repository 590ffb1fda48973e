// Plays content through, supposing that every fight can be won, to find what a player could never reach or finish.
#pragma once

#include "common/content/content.h"

// False with the first fault found. Otherwise `obtainable` holds the species that one player can come to own, whichever
// starter they took.
bool survey_content(const Content *content, SpeciesSet *obtainable, Problem *problem);

// Whether the figure is a portrait of someone who is on no map, as it would be after a slip in their name.
bool portrait_is_of_nobody(const Content *content, const NamedFigure *figure);
