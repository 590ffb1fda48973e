// A client with its screens, and no terminal or socket.
#pragma once

#include "client/screens/app.h"

// `look` picks among colour depths and character sets.
App *viewer_open(int look);
void viewer_close(App *app);

// Advances the model and draws, then checks that no cell could drive a terminal.
void viewer_show(App *app, int width, int height);
