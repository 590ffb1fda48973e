// The two creatures of a trade, face to face, with their values between them.
#pragma once

#include "client/model/trades/trades.h"
#include "client/ui/canvas.h"

// Between the heading and the footer, over one line of advice.
void draw_swap(const Client *client, Canvas *canvas, Swap swap, const char *advice);
