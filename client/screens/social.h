// The screens about other players, and what of them shows on the map.
#pragma once

#include "client/screens/app.h"

extern const Screen chat_screen;
extern const Screen people_screen;
extern const Screen profile_screen;
extern const Screen trades_screen;
extern const Screen barter_screen;

// Back to the map, or to the versus page if the player came from there.
void command_go_home(App *app, int unused);

// The last few lines of chat over the foot of the rect, and at its top what is unread or unanswered.
void draw_chatter(App *app, Canvas *canvas, Rect rect);

// Opens a player's profile, from which they can be messaged, traded with, befriended, blocked or reported.
void show_profile(App *app, const char *name);

// Both creatures of a trade in full, between the heading and the footer, over one line of advice.
void draw_swap(const Client *client, Canvas *canvas, Swap swap, const char *advice);
