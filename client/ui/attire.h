// Pictures of the finery that a trainer wears.
#pragma once

#include "client/ui/landscape.h"
#include "client/ui/pictures.h"
#include "proto/messages.h"

// Its main colour, or `bare` for FINERY_NONE.
Colour colour_of_finery(Finery item, Colour bare);

// The lantern that is thrown and carried, with that glass. FINERY_NONE leaves it amber.
Figure lantern_figure(Finery lantern);

// A trainer's figure with a cloak hung behind it. FINERY_NONE leaves it as it is.
Figure cloaked_figure(const Figure *figure, Finery cloak);

// A trainer on their stage, in their cloak, beside their lantern. `figure` may be NULL while it is being fetched.
void draw_dressed_portrait(Canvas *canvas, Rect scene, Landscape plain, const Figure *figure, const AttireView *attire);
