// The full-screen front end: it shows the screen for the model's stage, and turns presses into the model's actions.
// It needs no terminal.
#pragma once

#include "client/screens/screen.h"

App *app_create(Client *client, Look look);
void app_free(App *app);

void app_press(App *app, Press press);

// Draws to app->canvas.
void app_draw(App *app, int width, int height);

// When the picture changes by itself, apart from the model's deadlines; or NEVER.
int64_t app_deadline(const App *app);
