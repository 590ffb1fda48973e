#include "common/model/controller.h"

DEFINE_WORDS(controller_words, "player", "random", "wild", "greedy", "gentle", "keen", "master");
