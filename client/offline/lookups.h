// The server's methods that only read the content, answered without a server.
#pragma once

#include "client/offline/params.h"

// Appends the result as JSON. Any other method is refused as unknown.
bool lookup_answer(const Content *content, Bytes method, json_t *params, Buffer *result, Failure *failure);
