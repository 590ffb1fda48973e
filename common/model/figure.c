#include "common/model/figure.h"

#include "common/base/number.h"

#include <string.h>

int figure_colour(const Figure *figure, char symbol) {
    for (int i = 0; i < figure->colour_count; i++) {
        if (figure->palette[i].symbol == symbol) {
            return figure->palette[i].rgb;
        }
    }
    return TRANSPARENT;
}

bool figure_add_colour(Figure *figure, Swatch swatch, Problem *problem) {
    char symbol = swatch.symbol;
    if (!((symbol >= 'a' && symbol <= 'z') || (symbol >= 'A' && symbol <= 'Z') || (symbol >= '0' && symbol <= '9'))) {
        return FAIL(problem, "a colour's symbol is one letter or digit");
    }
    if (figure_colour(figure, symbol) != TRANSPARENT) {
        return FAIL(problem, "the palette already has '%c'", symbol);
    }
    if (figure->colour_count == FIGURE_COLOURS_MAX) {
        return FAIL(problem, "a figure has at most %d colours", FIGURE_COLOURS_MAX);
    }
    figure->palette[figure->colour_count++] = swatch;
    return true;
}

bool figure_add_row(Figure *figure, const char *row, Problem *problem) {
    size_t width = strlen(row);
    for (size_t x = 0; x < width; x++) {
        if (row[x] != '.' && figure_colour(figure, row[x]) == TRANSPARENT) {
            return FAIL(problem, "the character at x = %zu is neither '.' nor one of the colours", x);
        }
    }
    if (width > FIGURE_WIDTH_MAX || figure->height == FIGURE_HEIGHT_MAX) {
        return FAIL(problem, "a figure is at most %d pixels wide and %d high", FIGURE_WIDTH_MAX, FIGURE_HEIGHT_MAX);
    }
    memcpy(figure->rows[figure->height++], row, width + 1);
    figure->width = int_max(figure->width, (int)width);
    return true;
}

int figure_pixel(const Figure *figure, int x, int y) {
    bool inside = x >= 0 && x < figure->width && y >= 0 && y < figure->height;
    return inside ? figure_colour(figure, figure->rows[y][x]) : TRANSPARENT;
}
