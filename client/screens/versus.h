// The ways into playing and watching others, for any screen to call. Each copies the name that it is given.
#pragma once

#include "client/screens/app.h"

// Asks for the kind and the terms in popups over the present screen, then sends the challenge.
void ask_challenge(App *app, const char *name);
void show_live_fight(App *app, FightId id);

// A player's kept fights. An empty name means the player's own.
void show_replays(App *app, const char *name);

void command_list_opponents(App *app, int unused);

// A row for the most pressing of a challenge received, one sent, and a place in a queue. False if there is none.
bool draw_prospects(App *app, Canvas *canvas, int y);

// The keys that answer that row. They mean nothing else on a screen that has them, so nothing that arrives steals one.
void command_answer(App *app, int accepts);
void command_withdraw(App *app, int unused);
void command_take_stand_in(App *app, int unused);

#define PROSPECT_KEYS \
    {{'y'}, {command_answer, true}, IN_HELP, "y", "accept a challenge"}, \
        {{'n'}, {command_answer, false}, IN_HELP, "n", "decline it"}, \
        {{'x'}, {command_withdraw}, IN_HELP, "x", "withdraw or unqueue"}, { \
        {'u'}, {command_take_stand_in}, IN_HELP, "u", "play a stand-in" \
    }
