// The model as the owner of its Link: what the game does when the session logs in, is lost, or brings an event.
#pragma once

#include "client/session/invitation.h"
#include "client/session/login.h"

#define NOTICE_OF_EXPIRY "This server's certificate has expired. Ask its host to renew it."
#define ADVICE_ON_INVITATION "Ask the host for the whole join address, and paste it, or a code, as the invitation."
#define NOTICE_OF_INVITATION "New players need an invitation. Ask the host for the whole join address, or a code."

// Their context is the Client.
extern const LinkHooks connection_hooks;
