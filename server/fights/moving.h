// Fights that pass from one run of a server to the next, or from one server to another.
#pragma once

#include "server/fights/live_fight.h"

// These are hooks. A fight between players is loaded even if nobody returns to it, so that its clocks run: otherwise a
// later restart would bring a void fight back to life. A server that is alone does that at its start. Among several,
// the steward looks for such fights every few seconds.
void fights_load_timed(Runtime *runtime, StoreReader *reader);
void fights_seek_unattended(Runtime *runtime);

void fights_add_companions(const Runtime *runtime, PlayerId id, Circle *circle);
void fights_prepare_move(Runtime *runtime, Player *player);
