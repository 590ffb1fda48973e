// The ways into playing and watching others, for any screen to call. Each copies the name that it is given.
#pragma once

#include "client/screens/app.h"

// Asks for the kind and the terms in popups over the present screen, then sends the challenge.
void ask_challenge(App *app, const char *name);
void show_live_fight(App *app, FightId id);

// A player's kept fights. An empty name means the player's own.
void show_replays(App *app, const char *name);
