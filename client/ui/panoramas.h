// The pictures that stand behind fights. Each joins up with itself from side to side, and its first and last rows can
// be repeated, so that it fills a rect of any size.
#pragma once

#include "client/ui/colour.h"
#include "common/model/map.h"

enum { PANORAMA_WIDTH = 80, PANORAMA_HEIGHT = 26, PANORAMA_GROUND_Y = 22, PANORAMA_PAINTS_MAX = 14 };

// Colours that a terminal of sixteen shows as themselves.
enum {
    FEW_BLACK = COLOUR_NIGHT,
    FEW_GREY = 0x666666,
    FEW_WHITE = 0xC4C4C4,
    FEW_RED = 0xCD3131,
    FEW_GREEN = 0x0DA84F,
    FEW_YELLOW = 0xC79A1C,
    FEW_BLUE = 0x2459C8,
    FEW_MAGENTA = 0xA83FBC,
    FEW_CYAN = 0x11A8B8,
    FEW_LAMP = 0xFFF05A,
};

// Sixteen colours have no dim ones to recede behind a figure, so with those only outlines and lights are painted.
typedef struct Paint {
    Colour rich; // at dusk
    Colour few;
} Paint;

typedef struct Panorama {
    Colour zenith;
    Colour horizon;
    int skyline_y;     // where the sky has reached the horizon's colour
    Colour few_ground; // with few colours, a line for figures to stand on
    Point moon;        // or zero
    Paint paints[PANORAMA_PAINTS_MAX];
    char rows[PANORAMA_HEIGHT][PANORAMA_WIDTH + 1]; // a letter for each paint, from `a`, and a dot for the sky
} Panorama;

// NULL for the plain dusk, which needs no picture.
const Panorama *panorama_of(Scenery scenery);
