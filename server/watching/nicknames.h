// Takes one side's nicknames out of a replay as it is sent. They were recorded before anyone could know who would be
// muted, or who would ask for it.
#pragma once

#include "proto/messages.h"

// What the turns point to is not changed, but copied into the arena.
void nicknames_drop(const Content *content, Arena *arena, FightView turns[], int count, Side side);
