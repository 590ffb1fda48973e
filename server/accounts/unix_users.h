// Accounts that belong to a Unix user, who needs no password on the server's Unix socket. A function named "need" works
// as in needs.h: after false, the call is refused or must wait.
#pragma once

#include "server/runtime/call.h"

// Whether the caller's Unix user owns the account. `player` may be NULL.
bool unix_user_owns(const Call *call, const Player *player);

// The Accounts of the caller's Unix user, the usual one first.
bool unix_user_need_accounts(Call *call, Rows *accounts);

// If the account is to be made, with the call's name, it sets `player` to NULL or to the deleted one that held the
// name.
bool unix_user_need_login(Call *call, const LocalLogin *login, Player **player);
