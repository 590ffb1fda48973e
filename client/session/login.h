// Saying who the player is. After hello a link resumes its login, or a remembered one, by itself. Otherwise it sets
// `asks_who` and waits for one of these. A refusal is left in the link's `problem`, and the question stays open.
#pragma once

#include "client/session/link.h"

typedef enum LoginKind { LOGIN_NEW, LOGIN_RETURNING } LoginKind;

// On another's server with a password, and on the player's own with a name alone. While one login is unanswered, each
// does nothing.
void login_submit(Link *link, LoginKind kind, const char *name, const char *password);
void login_locally(Link *link, const char *name);

// As LOGIN_NEW, with what the player gave as the invitation; see invitation_choose.
void login_register(Link *link, Credentials credentials);

bool login_is_pending(const Link *link);

// Empties the list of `own_trainers`, to ask for a new name.
void login_want_new_trainer(Link *link);

// Whether a method's result has a token. METHOD_COUNT has none.
static inline bool method_gives_token(MethodId method) {
    return method != METHOD_COUNT && methods[method].result == Session_type;
}

// For a token that the server has replaced, as it does with a new password.
void login_set_token(Link *link, const char *token);

// True if the refusal says to wait before the next password. `slowed_until_ms` then says how long.
bool login_note_slowing(Link *link, const Reply *reply);
