// What the screens of walking and of talking share.
#pragma once

#include "client/screens/screens.h"

// All but the footer. Returns where the map is.
Rect draw_surroundings(App *app, Canvas *canvas);

// A beacon that has just been relit, over the whole frame.
void draw_kindling(App *app, Canvas *canvas);
KeyTable kindling_keys(const App *app);

// A beacon in the dusk, as far as it has caught. Returns the row that it stands on.
int draw_beacon_scene(Canvas *canvas, int progress);
