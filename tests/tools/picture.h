// A rectangle of pixels, to paint and then write as a PNG.
#pragma once

#include "client/ui/canvas.h"

typedef struct Picture {
    int width;
    int height;
    uint8_t *rgb; // owned
} Picture;

Picture picture_create(int width, int height);

// Lays the colour over the rect, from 0 for not at all to 100 for wholly. What is outside the picture is clipped.
void picture_paint(Picture *picture, Rect rect, Colour colour, int percent);

// Writes the file and frees the pixels. A failure is told on standard error.
bool picture_finish(Picture *picture, const char *path);
