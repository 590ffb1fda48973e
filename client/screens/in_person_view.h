// What a fight in person adds to the fight's screen while the player chooses.
#pragma once

#include "client/ui/canvas.h"
#include "proto/messages.h"

// A row for each monster from `y` down, with its blows round by round, under a heading in the row above. Returns how
// many monsters there are.
int draw_threats(Canvas *canvas, const FightView *view, int y);

// Between the two figures: what each strike or parry would do, and what it risks.
void draw_moves(Canvas *canvas, const FightView *view, Rect arena, Action current);

// Under the player's own plate.
void draw_held_stance(Canvas *canvas, const FightView *view, Rect arena);
