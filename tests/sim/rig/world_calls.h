// Short forms of callers.h, for a test whose SimWorld is called `world`.
#pragma once

#include "tests/sim/rig/callers.h"

#define CALL(caller, ...) caller_call(world, caller, REQUEST(__VA_ARGS__))
#define TRY(caller, ...) caller_try(world, caller, REQUEST(__VA_ARGS__))
#define AWAIT(caller, ...) caller_await(world, caller, __VA_ARGS__)
#define ASK(...) model_database_ask(&world->cores->database, __VA_ARGS__)

enum { NEWS_MS = 600 }; // in which whatever goes by the bus has arrived
