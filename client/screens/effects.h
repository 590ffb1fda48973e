// What animations are made of. Each is a function of its progress, from 0 to MOTION_END, and keeps no state. Sparks
// are pixels where there are any and punctuation where not, and none is left at the end.
#pragma once

#include "client/screens/screen.h"

enum { COLOUR_FLASH = 0xFFFFFF };

// Progress through the part of a motion that lies between two marks.
int part_of(int progress, int from, int to);
int between(int from, int to, int progress);

// Up to `height` in the middle, and 0 at both ends.
int arch(int height, int progress);

// Swings to either side of 0 that many times, dying away.
int shiver(int reach, int swings, int progress);

typedef enum Drift { DRIFT_OUT, DRIFT_IN, DRIFT_UP, DRIFT_ROUND } Drift;

typedef struct Sparks {
    Drift drift;
    Point centre; // in pixels, two to a row
    int reach;
    Colour colour;
} Sparks;

void draw_sparks(Canvas *canvas, Sparks sparks, int progress);
void draw_spark(Canvas *canvas, Point pixel, Colour colour);

// For a screen that is in motion: every key skips it, and does nothing else.
KeyTable skipping_keys(void);
void add_skipping_hotspot(App *app, const Canvas *canvas);
