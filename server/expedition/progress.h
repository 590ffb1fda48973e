// Moving a run on: beginning its fights, taking in their ends, and telling its players.
#pragma once

#include "server/expedition/outings.h"

// For the player's current run, in the scratch arena.
ExpeditionView progress_view(Runtime *runtime, Player *player);

// Sends expedition.update to those whose run it is, and for a company's to the rest of that company too.
void progress_tell(Runtime *runtime, HeldOuting held);

// Call after any change to a run. It scores one that this change has ended, saves it and tells its players.
void progress_note_change(Runtime *runtime, HeldOuting held);

// For a run in RUN_FIGHTING, of whose players at least one is online and in no fight.
void progress_begin_fight(Runtime *runtime, HeldOuting held);

// A hook.
void progress_conclude_fight(Runtime *runtime, Fight *fight);
