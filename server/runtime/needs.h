// How a handler gets what is not in memory. When something is absent the connection is parked and a job is queued, and
// the same call is dispatched afresh once that is done. So a handler asks before it changes anything, and returns at
// once when a need gives false. A parked connection holds no pointer to any record.
#pragma once

#include "server/runtime/call.h"

// Each is true once it is known whether the player exists, and sets `found` to them or to NULL. If the account is
// set aside as damaged, the call is refused. need_snapshot is for reading: a player who is not in memory is read as a
// copy that lasts for this call, and a call may ask for only one such player.
bool need_player(Call *call, const Lookup *lookup, Player **found);
bool need_snapshot(Call *call, const Lookup *lookup, const Player **found);

// The same as need_player, but a player whom another server has is read as a snapshot. Otherwise need_player moves one
// of the two to the other (see elsewhere.h).
bool need_player_or_snapshot(Call *call, const Lookup *lookup, const Player **found);

// The same as need_player, for a name as it was typed into that field. It sets the call's name.
bool need_player_named(Call *call, const char *field, const char *typed, Player **found);

// Nothing is loaded for a caller who has proved nothing. So a login first checks its token or password against
// need_account_alone, which reads only the account, and then asks for need_proven_player, which refuses if they have
// gone. Once the player is in memory need_account_alone gives their own account, so the last dispatch checks the proof
// against that. A call may ask for only one account.
bool need_account_alone(Call *call, const Lookup *lookup, AccountAlone *found);
bool need_account_alone_named(Call *call, const char *field, const char *typed, AccountAlone *found);
bool need_proven_player(Call *call, PlayerId id, Player **found);

// The same as need_snapshot, but a player who is set aside counts as absent.
bool need_snapshot_if_whole(Call *call, const Lookup *lookup, const Player **found);

// These read the store once every earlier change is committed. A call may make only one such read. need_findings gives
// NULL until `read` has run.
const void *need_findings(Call *call, ReadFunction *read, Bindings bindings);
bool need_rows(Call *call, const RecordQuery *query, Bindings bindings, Rows *rows);

// Sets `rival` to the name of whichever other account keeps `player` from taking this name, or to NULL. It counts as
// the call's one read.
bool need_name_rival(Call *call, const Player *player, const AccountName *name, const char **rival);

// NULL until the I/O layer has done it. A failure refuses the call, and gives NULL too.
const IoRequest *need_io(Call *call, IoRequestKind kind);

// Checks that the store can still save. If its files have gone, the server stops and the call is never answered.
bool need_store_check(Call *call);

// For a handler that has queued a job of its own.
void need_park(Connection *connection);
