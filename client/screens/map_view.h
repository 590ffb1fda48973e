// The map around the player: tiles under lamplight, and everyone standing on them.
#pragma once

#include "client/model/client.h"
#include "client/ui/canvas.h"

void draw_map(const Client *client, Canvas *canvas, Rect rect);
