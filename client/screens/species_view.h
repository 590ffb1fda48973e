// Pieces of a species that several screens show.
#pragma once

#include "client/model/client.h"
#include "client/ui/canvas.h"

// NULL while it is being fetched.
const Figure *species_figure(const Client *client, int number);

// An attack's name, type and power, then its sentence.
void draw_attack(Canvas *canvas, Rect rect, bool is_special, const AttackView *attack);
