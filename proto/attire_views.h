// Between a trainer's attire and the wire's. The view borrows only static text.
#pragma once

#include "proto/messages.h"

AttireView attire_to_view(const Attire *attire);

// What is worn of that kind, or FINERY_NONE.
Finery attire_worn(const AttireView *view, FineryKind kind);

// Whether the players' own stages replace the place's. Wild creatures and monsters are met where they live.
bool view_is_on_bought_stage(const FightView *view);
