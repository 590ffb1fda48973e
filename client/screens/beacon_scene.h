// A beacon is relit: the ember climbs the tower, the fire takes, and its light spreads over the valley.
#pragma once

#include "client/screens/screen.h"

// Over the whole frame.
void draw_beacon_scene(App *app, Canvas *canvas);
KeyTable beacon_scene_keys(const App *app);

// A beacon among the reeds, as far as it has caught. Returns the row that it stands on.
int draw_beacon(const Client *client, Canvas *canvas, int progress);
