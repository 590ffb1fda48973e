// Hollows together: setting one up, and a search that plays it better than the simple rule.
#pragma once

#include "tests/support/hollows.h"

enum { GROUP_SEARCH_PASSES = 2 };

// Of these fighters, or of `count` fresh ones of any race and archetype.
Duel group_duel(const MonsterGroup *monsters, const Fighter fighters[], int count, bool is_warded, Rng *rng);
Duel random_group_duel(const MonsterGroup *monsters, int count, int level, Rng *rng);

// As a lone trainer meets a great monster, with its allies.
Duel allied_duel(const SceneFight *great, Fighter fighter, Rng *rng);

// Plays to the end, and returns whether the trainers won. Each round the last `searchers` trainers in turn choose as
// lookahead.h does, `passes` times over, and then the others follow the simple rule. Adds to `playouts`.
bool group_search_out(Duel *duel, int searchers, int passes, long *playouts);
