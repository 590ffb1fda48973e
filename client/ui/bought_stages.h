// The stages that coins buy. Each is worked out pixel by pixel, so it fits any rect.
#pragma once

#include "client/ui/canvas.h"
#include "common/model/finery.h"

// One stage fills the rect, and two meet in its middle. False, and nothing is drawn, if neither is a stage or the
// terminal has too few colours for scenery.
bool draw_bought_stages(Canvas *canvas, Rect rect, Finery left, Finery right);
