// Finding those who are out in a FightView by their places. A pointer that these give is into the view.
#pragma once

#include "proto/messages.h"

static inline bool view_is_double(const FightView *view) {
    return view->you.place > 0 && !fight_kind_is_in_person(view->kind);
}

// A hollow together.
static inline bool view_is_group(const FightView *view) {
    return view->you.place > 0 && view->kind == FIGHT_MONSTER;
}

// NULL if nobody stands there.
const ContenderView *view_at_place(const FightView *view, int place);

// Those of one side, in order of place. It gives their number.
int view_side(const FightView *view, Side side, const ContenderView *out[static PLACES_MAX + 1]);

// The one whom the view's choices are for, and the foe at whom one of them is aimed. Where the choices name no place,
// these are `you` and `foe`.
const ContenderView *view_actor(const FightView *view);
const ContenderView *view_target(const FightView *view, const ChoiceView *choice);
