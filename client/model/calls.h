// The model's calls to the server: the session's, with handlers that are given the Client.
#pragma once

#include "client/session/calls.h"

typedef struct Client Client;

typedef void (*ReplyHandler)(Client *client, const Reply *reply);

// Queues a call, or returns false when too many are waiting. Without a handler, a refusal becomes a toast.
bool calls_make(Client *client, const Request *request, ReplyHandler on_reply, int64_t tag);
