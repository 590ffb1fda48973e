// The needs that prove who a caller is: passwords, invitations and Unix users. Each is true once the handler can run;
// otherwise the call is refused or its connection parked, as in needs.h.
#pragma once

#include "server/core/call.h"

bool logins_need_new_account(Call *call, const Credentials *credentials);
bool logins_need_password(Call *call, const Credentials *credentials);
bool logins_need_unix_user(Call *call, const LocalLogin *login);
bool logins_need_local_accounts(Call *call);

// The logged-in player's present password, which may be NULL. Their own Unix user needs none.
bool logins_need_confirmation(Call *call, const char *password);

// The hash is then in the connection's answers.
bool logins_need_hash(Call *call, const char *field, const char *password);

// What registering takes for this caller.
Registration logins_registration(const Call *call);

bool logins_is_own_user(const Call *call);

// Takes the connection's job out of the queue for hashing. NULL if it has none there.
PasswordJob *passwords_dequeue(Server *server, Connection *connection);
