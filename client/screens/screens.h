// The screens. To add one, define a Screen and give it a row in screens.def.
#pragma once

#include "client/screens/screen.h"

#define SCREEN(stage, name) extern const Screen name;
#include "client/screens/screens.def"
#undef SCREEN

const Screen *screen_for(const Client *client, Stage stage);

// Adds every screen's `shortcut`.
void keys_add_shortcuts(KeyTable *table, const Client *client);

// Every screen's `badge`, at the right of the rect's top row.
void draw_badges(App *app, Canvas *canvas, Rect rect);
