// The one check for every way in which a player can reach or find another. A block parts two players whichever of them
// made it, since otherwise one could block first and then speak without being answered. The other player is given by
// id, and need not be in memory.
//
// A method's row in methods.def says how it treats a block. If the row refuses and names a param, reach_check_call has
// done all before the handler runs. Any other handler passes each player that it comes upon to reach_allows or
// reach_check, which follow the row. What happens outside a call, such as a pairing or an event, asks reach_is_blocked.
#pragma once

#include "server/runtime/call.h"

bool reach_is_blocked(const Player *player, PlayerId other);
bool reach_has_blocks(const Player *player);

// Whether it is the other who blocks. One who blocks may still see where the other is, in order to keep away.
bool reach_is_blocked_by(const Player *player, PlayerId other);

// Whether the call may show or use that player. The second also refuses the call, and names them, if not.
bool reach_allows(const Call *call, PlayerId other);
bool reach_check(Call *call, PlayerId other, const char *name);

// Whether what `author` has written, such as a nickname, may be shown to the reader: its author always sees it, and
// otherwise neither a mute nor a block may stand in the way. A NULL reader is the public.
bool reach_carries_words(const Runtime *runtime, PlayerId author, const Player *reader);

// The hook that applies a row's NAMES.
void reach_check_call(Call *call);
