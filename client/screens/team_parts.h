// Pieces that the screens about teams share.
#pragma once

#include "client/model/fights/picking.h"
#include "client/model/teams/coverage.h"
#include "client/screens/screen.h"

enum { COVERAGE_ROWS = 4, KIT_RULE_ROWS = 3 };

// Across the screen: a column for each type, and under them the fault if there is one, or else a verdict. `added` is
// what one more species would bring, and may be NULL.
void draw_coverage(Canvas *canvas, int y, const Coverage *coverage, const Coverage *added, const char *fault);

// An attack's type and power, and the name of its effect.
void draw_attack_briefly(Canvas *canvas, Rect row, const AttackView *attack);

// Across the screen: a row for each effect and the trait, with its rule.
void draw_kit_rules(Canvas *canvas, int y, const SpeciesView *species);

// Both teams side by side, for a watcher. `opening` is a view that introduced them, if there is one.
void draw_shown_teams(const Client *client, Canvas *canvas, Rect rect, const FightView *view, const FightView *opening);

// Puts the key that shows both teams before the others, if the fight has any teams.
KeyTable with_teams_key(KeyTable keys, const FightView *view, Command show);
