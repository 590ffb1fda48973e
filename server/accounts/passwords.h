// Checks and hashes callers' passwords, and slows whoever keeps guessing wrong. A function named "need" works
// as in needs.h: after false or NULL, the call is refused or must wait.
#pragma once

#include "server/runtime/call.h"

// Loads the player with that name, if the password is theirs.
bool passwords_need_login(Call *call, const Credentials *credentials, Player **player);

// Refuses with `refusal` unless it is the account's password. Either may be NULL, which matches nothing.
bool passwords_need_match(Call *call, const Account *account, const char *password, const char *refusal);

// The hash of a new password, which lasts until the call ends.
const char *passwords_need_hash(Call *call, const char *field, const char *password);
bool passwords_check_length(Call *call, const char *field, const char *password);

// Each concerns a guess at that account's password or, if it is NULL, a password or an invitation code for the call's
// name. The first refuses while the caller must wait (see failures.h). The second forgives the wrong guesses so far,
// and returns true. The third counts a wrong one, refuses the call, and returns false.
bool passwords_may_guess(Call *call, const Account *account);
bool passwords_pass_guess(Call *call, const Account *account);
bool passwords_fail_guess(Call *call, const Account *account, ErrorCode error, const char *message);
