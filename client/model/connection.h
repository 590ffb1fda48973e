// The model as the owner of its Link: it passes on to the features what happens to the session.
#pragma once

#include "client/session/link.h"

// Their context is the Client.
extern const LinkHooks connection_hooks;
