// Getting in where registering needs an invitation: by the secret of a join address, or by a code from the host.
#pragma once

#include "client/model/calls.h"
#include "proto/address.h"

#define ADVICE_ON_INVITATION "Ask the host for the whole join address, and paste it, or a code, as the invitation."
#define NOTICE_OF_INVITATION "New players need an invitation. Ask the host for the whole join address, or a code."

// Reads an address that a player has typed or pasted, with or without the command that the host's server printed it in.
bool invitation_read_address(const char *pasted, Address *address, Problem *problem);

// Whether registering needs something that the player must still give.
bool invitation_is_wanted(const Client *client);

// Works out what to send for the player's answer: a code, a join address, or nothing, which stands for the secret that
// is already known. `*invitation` is borrowed from `typed` or the client, or is NULL. An address for another key is
// refused; the secret of one that fits is kept.
bool invitation_choose(Client *client, const char *typed, const char **invitation, Problem *problem);

typedef enum InvitationKind { INVITATION_NONE, INVITATION_CODE, INVITATION_SECRET } InvitationKind;

// For `bad_invitation`, after sending that kind. Forgets a secret that was refused, and says what to do.
const char *invitation_on_refused(Client *client, InvitationKind sent);
