#include "common/fight/match.h"

DEFINE_WORDS(match_kind_words, "battle", "duel");
DEFINE_WORDS(ending_words, "played", "clock", "absence", "void", "left");
