// Pixel art: rows of symbols and the palette that colours them. A plain value, built through the same checks from a
// content file or a server's message. A zeroed Figure is empty.
#pragma once

#include "common/base/problem.h"

enum { FIGURE_WIDTH_MAX = 28, FIGURE_HEIGHT_MAX = 26, FIGURE_COLOURS_MAX = 24, RGB_MAX = 0xFFFFFF, TRANSPARENT = -1 };
enum { OUTLINE_BRIGHTNESS_MAX = 48 }; // a colour as dark as this is taken for an outline

typedef struct Swatch {
    char symbol;
    int rgb;
} Swatch;

typedef struct Figure {
    int width;
    int height;
    Swatch palette[FIGURE_COLOURS_MAX];
    int colour_count;
    char rows[FIGURE_HEIGHT_MAX][FIGURE_WIDTH_MAX + 1];
} Figure;

bool figure_add_colour(Figure *figure, Swatch swatch, Problem *problem);

// Rows come after the palette. A short row is transparent to its right.
bool figure_add_row(Figure *figure, const char *row, Problem *problem);

// TRANSPARENT for a symbol that the palette lacks.
int figure_colour(const Figure *figure, char symbol);

// 0xRRGGBB, or TRANSPARENT, as is everything outside the figure.
int figure_pixel(const Figure *figure, int x, int y);
