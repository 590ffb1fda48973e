// Teams as the wire has them: those shown before a battle, ready-made ones, and formats. A view borrows from the
// content and the arena.
#pragma once

#include "common/base/arena.h"
#include "proto/messages.h"

// Adds what everyone may know, with `seat` as "you". It does nothing for a fight without a format.
void view_add_shown_teams(const Content *content, Arena *arena, const Fight *fight, SeatId seat, FightView *view);

// Adds their names and types, for a view that may be the first that its receiver has.
void view_introduce_teams(const Content *content, Arena *arena, FightView *view);

// Adds the seat's own picks, and which of the foe's team it has met.
void view_add_picks(Arena *arena, const Fight *fight, SeatId seat, FightView *view);

// The parties that can be borrowed, and the formats, with the ladder's first.
Loans view_loans(const Content *content, Arena *arena);
Formats view_formats(const Content *content, Arena *arena);
