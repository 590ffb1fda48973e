// Fights as the wire shows them. No view holds an RNG, another team's choice or a foe's reserves. A view borrows from
// the fight, the content and the arena. `happenings` may be NULL.
#pragma once

#include "common/base/arena.h"
#include "proto/methods.h"

// Only what everyone may know, with `seat` as "you".
FightView view_fight_in_public(const Content *content, Arena *arena, const Fight *fight, SeatId seat,
                               const Happenings *happenings);

// Adds the seat's own party and choices, and those that its team has made.
FightView view_fight(const Content *content, Arena *arena, const Fight *fight, SeatId seat, const Pack *pack,
                     const Happenings *happenings);

// Lists the lanterns whose bits are set, as a Loan and a run hold them.
const Lantern *view_lent_lanterns(Arena *arena, int lanterns, int *count);

// Completes a choice that came from the wire with its actor and its target, as fight_choices would list it.
Choice choice_in_fight(Choice choice, const Fight *fight, SeatId seat);

// The error with which a choice is refused.
ErrorCode refusal_error(Refusal refusal);

// How a replay draws a contender.
Likeness likeness_of(const Content *content, Arena *arena, const Contender *contender);
