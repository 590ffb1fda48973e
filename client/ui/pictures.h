// Figures and scenery. With colour and Unicode they are pixels, two to a cell; without, a figure becomes ASCII art.
#pragma once

#include "client/ui/canvas.h"
#include "common/model/figure.h"

enum { FIGURE_ROWS = FIGURE_HEIGHT_MAX / 2 };

typedef struct Pose {
    bool faces_left;
    Colour tint;
    int tint_percent;
    int shrink_percent; // toward its feet
} Pose;

// Centred in the rect and standing on its lower edge. `figure` may be NULL while it is being fetched.
void draw_figure(Canvas *canvas, Rect rect, const Figure *figure, Pose pose);

// A dusk sky with stars, over ground that takes the lowest `ground_rows`.
void draw_dusk(Canvas *canvas, Rect rect, int ground_rows);

// The same reeds once the sun is up, mixed with that much night.
void draw_morning(Canvas *canvas, Rect rect, int ground_rows, int shade_percent);

bool figure_has_pupil_at(const Figure *figure, int x, int y);

// Lamplight on whatever pixels or paper are there, fading out to the rect's edge.
void draw_glow(Canvas *canvas, Rect rect, int strength_percent);
void draw_light(Canvas *canvas, Rect rect, Colour light, int strength_percent); // the same, in any colour

// A scatter that is the same each time, for picking among looks.
unsigned scatter(int x, int y);
