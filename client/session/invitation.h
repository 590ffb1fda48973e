// Getting in where registering needs an invitation: by the secret of a join address, or by a code from the host.
#pragma once

#include "client/session/link.h"

// The join secret that this server may be sent, or NULL.
const char *invitation_join_secret(const Link *link);

// Whether registering needs something that the player must still give.
bool invitation_is_wanted(const Link *link);

// Works out what to send for the player's answer: a code, a join address, or nothing, which stands for the secret that
// is already known. `*invitation` is borrowed from `typed` or the link, or is NULL. An address for another key is
// refused; the secret of one that fits is kept.
bool invitation_choose(Link *link, const char *typed, const char **invitation, Problem *problem);

// For `bad_invitation`, after sending that kind. Forgets a secret that was refused.
void invitation_on_refused(Link *link, InvitationKind sent);
