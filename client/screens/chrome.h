// What is drawn around and over every screen: the keys, news of the connection, and help.
#pragma once

#include "client/screens/screen.h"

void draw_footer(App *app, Canvas *canvas, KeyTable keys, bool is_typing);

// Trouble with the connection, or else the toast, across the top.
void draw_news(const App *app, Canvas *canvas);
void draw_help(const App *app, Canvas *canvas, const char *help, KeyTable keys, bool is_typing);
void draw_too_small(Canvas *canvas);

// Something that can be done about a notice. The label names its key in braces.
typedef struct Answer {
    Sentence label;
    Command command;
} Answer;

// A whole row: the news, then up to two answers that can be clicked.
typedef struct ActionStrip {
    Sentence news;
    Answer answers[2];
} ActionStrip;

void draw_action_strip(App *app, Canvas *canvas, int y, const ActionStrip *strip);
