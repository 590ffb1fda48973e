// Expeditions as the wire shows them. No view holds a run's dice. A view borrows from the run, the content and the
// arena.
#pragma once

#include "common/base/arena.h"
#include "proto/messages.h"

// All that the run itself knows. Its day, its players and what is true of today are left to the caller.
ExpeditionView view_expedition(const Content *content, Arena *arena, const Expedition *run);
