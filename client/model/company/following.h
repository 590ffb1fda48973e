// Walking behind a member by itself. It waits while the player is anywhere but on the map, and ends with a step of
// their own, or where their own story bars the way.
#pragma once

#include "client/model/client.h"

void following_begin(Client *client, const char *name);
void following_stop(Client *client);

// These are hooks.
int64_t following_advance(Client *client);
void following_note_step(Client *client);
