// Photographs a Window: its cells as libvterm holds them, set in DejaVu Sans Mono. A failure fails the test.
#pragma once

#include "tests/terminal/rig/moves.h"

// As window_on, but the client draws in true colour.
Window *window_in_true_colour(const TestServer *server);

void photograph(Window *window, const char *path);
