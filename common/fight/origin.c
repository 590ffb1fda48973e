#include "common/fight/origin.h"

DEFINE_WORDS(origin_words, "none", "scene", "guard_post", "ladder", "tournament", "expedition");
