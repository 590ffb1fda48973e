// From a connection's bytes to its handlers: frames, decoding, access checks, `op` retries and the reply.
#pragma once

#include "server/runtime/connection.h"

// Answers, in order, the connection's earlier input and then `bytes`, until it runs out, closes or must wait.
void dispatch_input(Runtime *runtime, Connection *connection, Bytes bytes);
