// Draws a stage: its sky, its sun or its moon and stars, and its panorama. Without pixels it draws nothing.
#pragma once

#include "client/ui/canvas.h"
#include "common/model/figure.h"
#include "common/model/scenery.h"

// A zeroed one is the plain dusk.
typedef struct Landscape {
    Scenery scenery;
    int daylight_percent; // how far the sun has risen; it counts only under an open sky
} Landscape;

static inline Landscape landscape_of(Scenery scenery, bool is_morning) {
    return (Landscape){scenery, is_morning ? 100 : 0};
}

// Its ground takes the lowest `ground_rows`.
void draw_landscape(Canvas *canvas, Rect rect, int ground_rows, Landscape landscape);

// A sky with nothing in it, where the terminal has the colours for one.
void draw_morning_sky(Canvas *canvas, Rect rect);

// With few colours a landscape is as bright as what stands before it. There these two wipe it from behind some text, or
// from round a figure that is about to be drawn in that place. With many colours they do nothing.
void clear_landscape(Canvas *canvas, Rect rect);
void clear_landscape_round(Canvas *canvas, Rect place, const Figure *figure);

// Where a picture is narrower than the whole that it stands in: a border round it, and the landscape beyond. It comes
// first.
void draw_backdrop(Canvas *canvas, Rect whole, Rect picture, Landscape landscape);

// What a colour of the dusk becomes in the morning sun.
Colour colour_by_day(Colour colour);
