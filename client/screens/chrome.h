// What is drawn around and over every screen: the keys, news of the connection, and help.
#pragma once

#include "client/screens/app.h"

void draw_footer(App *app, Canvas *canvas, KeyTable keys, bool is_typing);

// Trouble with the connection, or else the toast, across the top.
void draw_news(const App *app, Canvas *canvas);
void draw_help(const App *app, Canvas *canvas, const char *help, KeyTable keys, bool is_typing);
void draw_too_small(Canvas *canvas);
