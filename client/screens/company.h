// The company, as it is shown on the map.
#pragma once

#include "client/screens/screen.h"

// A line for each other member, from the top left corner of the rect.
void draw_company_roster(App *app, Canvas *canvas, Rect rect);
