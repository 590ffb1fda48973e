// Proves who a caller is: by password, by invitation or as a Unix user. Those that give a bool are needs, as in
// needs.h: unless one is true, the call is refused or must wait.
#pragma once

#include "server/runtime/call.h"

// For a repeated registration this sets `existing`; otherwise the hash is in the connection's answers.
bool logins_need_new_account(Call *call, const Credentials *credentials, Player **existing);
bool logins_need_password(Call *call, const Credentials *credentials, Player **player);

// Sets `player` to NULL if the account is to be made, with the call's name.
bool logins_need_unix_user(Call *call, const LocalLogin *login, Player **player);

// The Accounts of the caller's Unix user, the usual one first.
bool logins_need_local_accounts(Call *call, Rows *accounts);

// The logged-in player's present password, which may be NULL. Their own Unix user needs none.
bool logins_need_confirmation(Call *call, const char *password);

// The hash is then in the connection's answers.
bool logins_need_hash(Call *call, const char *field, const char *password);

// What registering takes for this caller.
Registration logins_registration(const Call *call);

bool logins_is_own_user(const Call *call);
