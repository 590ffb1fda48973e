// A grid of cells that screens draw to and the terminal shows, so that screens are tested without a terminal.
// Only safe characters reach a cell, whoever wrote the text, and a wide character is never left cut in half.
// Coordinates count from the frame's corner, and drawing outside the frame is clipped.
#pragma once

#include "client/ui/colour.h"
#include "common/base/buffer.h"
#include "common/base/glyph.h"

enum {
    CANVAS_WIDTH_MAX = 512,
    CANVAS_HEIGHT_MAX = 256,
    CELL_RUNES = 6,      // a character and its combining marks
    COLOUR_BENEATH = -1, // as paper: keep what is there
    UPPER_HALF = 0x2580,
};

typedef struct Rect {
    int x;
    int y;
    int width;
    int height;
} Rect;

typedef enum Emphasis { PLAIN, BOLD, HIGHLIGHT } Emphasis; // without colour, a highlight is shown in reverse

typedef struct Style {
    Colour ink;
    Colour paper;
    Emphasis emphasis;
} Style;

#define INK(colour) ((Style){colour, COLOUR_BENEATH, PLAIN})
#define BOLD_INK(colour) ((Style){colour, COLOUR_BENEATH, BOLD})

typedef struct Cell {
    Rune runes[CELL_RUNES]; // all 0 in the right half of a wide character
    Style style;
} Cell;

// What the terminal can show.
typedef struct Look {
    ColourDepth depth;
    bool has_unicode;
    bool widens_ambiguous; // it draws lines, blocks, Greek and Cyrillic two columns wide
} Look;

typedef struct Canvas {
    int width;
    int height;
    Cell *cells; // owned
    Look look;
    Rect frame;
    bool has_cursor;
    int cursor_x;
    int cursor_y;
} Canvas;

// Also clears it, and makes the frame the whole canvas.
void canvas_reset(Canvas *canvas, int width, int height);
void canvas_free(Canvas *canvas);

void canvas_fill(Canvas *canvas, Rect rect, Style style);

// Moves the colours of what is there `percent` of the way to another.
void canvas_tint(Canvas *canvas, Rect rect, Colour colour, int percent);

// Returns the columns that the character took.
int canvas_rune(Canvas *canvas, int x, int y, Rune rune, Style style);
void canvas_glyph(Canvas *canvas, int x, int y, Glyph glyph, Style style);

// Each returns the column after the text. Text that is wider than `width` ends in an ellipsis.
int canvas_text(Canvas *canvas, int x, int y, int width, Style style, const char *text);
int canvas_print(Canvas *canvas, int x, int y, int width, Style style, const char *format, ...)
    __attribute__((format(printf, 6, 7)));

// Pixels are half a cell high, so `y` counts two to a row. Check canvas_has_pixels first.
void canvas_pixel(Canvas *canvas, int x, int y, Colour colour);
Colour canvas_pixel_at(Canvas *canvas, int x, int y);
void canvas_place_cursor(Canvas *canvas, int x, int y);

static inline bool canvas_has_pixels(const Canvas *canvas) {
    return canvas->look.has_unicode && !canvas->look.widens_ambiguous && canvas->look.depth != DEPTH_NONE;
}

// Gradients need many colours; with few, the plain night behind them is better than bands.
static inline bool canvas_has_scenery(const Canvas *canvas) {
    return canvas_has_pixels(canvas) && canvas->look.depth >= DEPTH_256;
}

static inline bool rect_contains(Rect rect, int x, int y) {
    return x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
}
