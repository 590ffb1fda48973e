#include "client/ui/canvas.h"

#include "common/base/memory.h"
#include "common/base/number.h"

void canvas_reset(Canvas *canvas, int width, int height) {
    width = int_clamp(width, 1, CANVAS_WIDTH_MAX);
    height = int_clamp(height, 1, CANVAS_HEIGHT_MAX);
    if (width != canvas->width || height != canvas->height) {
        canvas->cells = memory_resize(canvas->cells, (size_t)width * (size_t)height, sizeof(Cell));
        canvas->width = width;
        canvas->height = height;
    }
    canvas->frame = (Rect){0, 0, width, height};
    canvas->has_cursor = false;
    for (int i = 0; i < width * height; i++) {
        canvas->cells[i] = (Cell){{' '}, {COLOUR_TEXT, COLOUR_NIGHT, PLAIN}};
    }
}

void canvas_free(Canvas *canvas) {
    free(canvas->cells);
    *canvas = (Canvas){0};
}

static Cell *cell_at(Canvas *canvas, int x, int y) {
    x += canvas->frame.x;
    y += canvas->frame.y;
    return rect_contains(canvas->frame, x, y) ? &canvas->cells[y * canvas->width + x] : NULL;
}

// Blanks the other half of any wide character that is about to lose this cell.
static void make_room(Canvas *canvas, Cell *cell) {
    Cell *end = canvas->cells + (ptrdiff_t)canvas->width * canvas->height;
    if (cell->runes[0] == 0) {
        cell[-1] = (Cell){{' '}, cell[-1].style};
    } else if (cell + 1 < end && cell[1].runes[0] == 0) {
        cell[1].runes[0] = ' ';
    }
}

static void put(Canvas *canvas, Cell *cell, Rune rune, Style style) {
    make_room(canvas, cell);
    style.paper = style.paper == COLOUR_BENEATH ? cell->style.paper : style.paper;
    *cell = (Cell){{rune}, style};
}

static void add_mark(Canvas *canvas, int x, int y, Rune mark) {
    Cell *cell = cell_at(canvas, x - 1, y);
    if (cell && cell->runes[0] == 0) {
        cell--;
    }
    for (int i = 1; cell && i < CELL_RUNES; i++) {
        if (cell->runes[i] == 0) {
            cell->runes[i] = mark;
            return;
        }
    }
}

int canvas_rune(Canvas *canvas, int x, int y, Rune rune, Style style) {
    rune = rune_is_safe(rune) ? rune : '?';
    int columns = rune_screen_columns(rune);
    Cell *cell = cell_at(canvas, x, y);
    if (columns == 0) {
        add_mark(canvas, x, y, rune);
    } else if (cell && (columns == 1 || !cell_at(canvas, x + 1, y))) {
        put(canvas, cell, columns == 1 ? rune : ' ', style);
    } else if (cell) {
        put(canvas, cell, rune, style);
        make_room(canvas, cell + 1);
        cell[1] = (Cell){{0}, cell->style};
    }
    return columns;
}

void canvas_glyph(Canvas *canvas, int x, int y, Glyph glyph, Style style) {
    if (glyph.is_orphan) {
        x += canvas_rune(canvas, x, y, ' ', style);
    }
    for (const char *cursor = glyph.start; cursor < glyph.end;) {
        x += canvas_rune(canvas, x, y, text_next(&cursor), style);
    }
}

void canvas_fill(Canvas *canvas, Rect rect, Style style) {
    for (int y = rect.y; y < rect.y + rect.height; y++) {
        for (int x = rect.x; x < rect.x + rect.width; x++) {
            canvas_rune(canvas, x, y, ' ', style);
        }
    }
}

void canvas_tint(Canvas *canvas, Rect rect, Colour colour, int percent) {
    for (int i = 0; i < rect.width * rect.height; i++) {
        Cell *cell = cell_at(canvas, rect.x + i % rect.width, rect.y + i / rect.width);
        if (cell) {
            cell->style.ink = colour_mix(cell->style.ink, colour, percent);
            cell->style.paper = colour_mix(cell->style.paper, colour, percent);
        }
    }
}

int canvas_text(Canvas *canvas, int x, int y, int width, Style style, const char *text) {
    bool fits = text_columns(text) <= width;
    int end = x + width - !fits;
    for (Glyph glyph = glyph_at(text); glyph.columns > 0 && x + glyph.columns <= end; glyph = glyph_at(glyph.end)) {
        canvas_glyph(canvas, x, y, glyph, style);
        x += glyph.columns;
    }
    return fits || width < 1 ? x : x + canvas_rune(canvas, x, y, U'…', style);
}

int canvas_print(Canvas *canvas, int x, int y, int width, Style style, const char *format, ...) {
    char text[1024];
    va_list arguments;
    va_start(arguments, format);
    text_format_list(text, sizeof text, format, arguments);
    va_end(arguments);
    return canvas_text(canvas, x, y, width, style, text);
}

Colour canvas_pixel_at(Canvas *canvas, int x, int y) {
    const Cell *cell = y >= 0 ? cell_at(canvas, x, y / 2) : NULL;
    if (!cell) {
        return COLOUR_NIGHT;
    }
    return y % 2 == 0 && cell->runes[0] == UPPER_HALF ? cell->style.ink : cell->style.paper;
}

void canvas_pixel(Canvas *canvas, int x, int y, Colour colour) {
    Cell *cell = y >= 0 ? cell_at(canvas, x, y / 2) : NULL;
    if (cell) {
        Colour top = y % 2 == 0 ? colour : canvas_pixel_at(canvas, x, y - 1);
        Colour bottom = y % 2 == 0 ? canvas_pixel_at(canvas, x, y + 1) : colour;
        put(canvas, cell, top == bottom ? ' ' : UPPER_HALF, (Style){top, bottom, PLAIN});
    }
}

void canvas_place_cursor(Canvas *canvas, int x, int y) {
    canvas->has_cursor = cell_at(canvas, x, y) != NULL;
    canvas->cursor_x = x + canvas->frame.x;
    canvas->cursor_y = y + canvas->frame.y;
}
