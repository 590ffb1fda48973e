// What this turn's choices would do, shown in the arena while the player chooses.
#pragma once

#include "client/model/client.h"
#include "client/text/forecasts.h"
#include "client/ui/canvas.h"

// A card for each strike, between the two figures. The current action's stands out.
void draw_forecasts(const Client *client, Canvas *canvas, Rect arena, Action current);

// Marks on both HP meters what the action would take or restore.
void draw_stakes(const Client *client, Canvas *canvas, Rect arena, Action current);

// As much of the action's advice as fits in the row.
void draw_advice(const Client *client, Canvas *canvas, Rect row, Action action);

// Shades the part of an HP meter that the contender would lose.
void mark_loss(Canvas *canvas, Rect meter, const ContenderView *contender, int loss);
