// The handler that each row of proto/methods.def requires. Some feature defines it, or the server does not link.
#pragma once

#include "server/runtime/call.h"

#define METHOD(name, wire, Params, Reply, ...) void handle_##name(Call *call, const Params *params, Reply *result);
#include "proto/methods.def"
#undef METHOD
