// What stages and portraits show, for those who cannot see them.
#pragma once

#include "client/text/sentence.h"
#include "common/model/scenery.h"

#include <stdbool.h>

// Empty for the plain dusk.
Sentence word_scenery(Scenery scenery, bool is_morning);
