// A call's params, from JSON into their message, with the checks and the words of a server.
#pragma once

#include "client/offline/failure.h"

#include <jansson.h>

// A server passes over keys that it does not know, for the sake of newer clients. Here a misspelt key would quietly
// spoil an experiment, so the simulator's own methods refuse one, and an empty list too.
typedef enum UnknownKeys { KEYS_IGNORED, KEYS_REFUSED } UnknownKeys;

// `params` may be NULL. The message's text and lists go in the arena.
bool params_read(json_t *params, MessageSlot slot, UnknownKeys unknown, Arena *arena, Failure *failure);

// A new reference to the object that the text holds, or NULL. No text at all is an empty object.
json_t *params_parse(const char *text, Failure *failure);
