// The map around the player: tiles under lamplight, everyone standing on them, and the names of those who are near.
#pragma once

#include "client/screens/screen.h"

// Returns where its tiles lie, which is a zeroed Grid until the map has arrived. `clear_rows` is as for a MapFrame.
Grid draw_map(const Client *client, Canvas *canvas, Rect rect, int clear_rows);
