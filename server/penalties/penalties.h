// Whether someone is banned or muted. An account may be so itself, or through its Unix user (user_penalties.h).
#pragma once

#include "server/runtime/connection.h"

// Each is true while one holds, and then fills in `found`, unless that is NULL.
bool penalty_on_account(const Runtime *runtime, const Account *account, PenaltyKind kind, Penalty *found);
bool penalty_on_connection(const Runtime *runtime, const Connection *connection, PenaltyKind kind, Penalty *found);

// On the account, or on the connection that plays it.
bool penalty_on_player(const Runtime *runtime, const Player *player, PenaltyKind kind, Penalty *found);
