#include "client/ui/miniature.h"

#include "client/ui/colour.h"
#include "client/ui/pictures.h"
#include "common/base/number.h"

#include <limits.h>
#include <stdlib.h>

typedef enum Axis { AXIS_COLUMNS, AXIS_ROWS } Axis;

static int pixel_in_line(const Figure *figure, Axis axis, int line, int along) {
    return axis == AXIS_COLUMNS ? figure_pixel(figure, line, along) : figure_pixel(figure, along, line);
}

static int contrast(int one, int other) {
    enum { AT_AN_EDGE = 60 };
    if (one == TRANSPARENT || other == TRANSPARENT) {
        return one == other ? 0 : AT_AN_EDGE;
    }
    return abs(colour_brightness(one) - colour_brightness(other));
}

// A pixel is missed only as far as it differs from both its neighbours. Squaring protects a lone glint or pupil.
static int loss_without(const Figure *figure, Axis axis, int line) {
    int loss = 0;
    for (int along = 0; along < (axis == AXIS_COLUMNS ? figure->height : figure->width); along++) {
        int pixel = pixel_in_line(figure, axis, line, along);
        int missed = int_min(contrast(pixel, pixel_in_line(figure, axis, line - 1, along)),
                             contrast(pixel, pixel_in_line(figure, axis, line + 1, along)));
        loss += missed * missed;
    }
    return loss;
}

// One line goes from each of several even bands, which keeps the proportions.
static void mark_dropped(const Figure *figure, Axis axis, int kept, bool is_dropped[]) {
    int count = axis == AXIS_COLUMNS ? figure->width : figure->height;
    int bands = count - kept;
    for (int band = 0; band < bands; band++) {
        int best = band * count / bands;
        int least = INT_MAX;
        for (int line = best; line < (band + 1) * count / bands; line++) {
            int loss = line > 0 && is_dropped[line - 1] ? INT_MAX : loss_without(figure, axis, line);
            if (loss < least) {
                least = loss;
                best = line;
            }
        }
        is_dropped[best] = true;
    }
}

Figure miniature_of(const Figure *figure) {
    Figure small = *figure;
    bool drops_column[FIGURE_WIDTH_MAX] = {0};
    bool drops_row[FIGURE_HEIGHT_MAX] = {0};
    small.width = divide_up(figure->width * MINIATURE_WIDTH_MAX, FIGURE_WIDTH_MAX);
    small.height = divide_up(figure->height * MINIATURE_HEIGHT_MAX, FIGURE_HEIGHT_MAX);
    mark_dropped(figure, AXIS_COLUMNS, small.width, drops_column);
    mark_dropped(figure, AXIS_ROWS, small.height, drops_row);
    for (int y = 0, row = 0; y < figure->height; y++) {
        if (drops_row[y]) {
            continue;
        }
        int length = 0;
        for (int x = 0; x < figure->width && figure->rows[y][x] != '\0'; x++) {
            if (!drops_column[x]) {
                small.rows[row][length++] = figure->rows[y][x];
            }
        }
        small.rows[row++][length] = '\0';
    }
    return small;
}

// The pixels of a figure that become one pixel of its token.
typedef struct Patch {
    int counts[FIGURE_COLOURS_MAX]; // by place in the palette
    int filled;
    int size;
    Colour pupil; // or TRANSPARENT
} Patch;

static Patch survey_patch(const Figure *figure, const Figure *token, int column, int row) {
    Patch patch = {.pupil = TRANSPARENT};
    for (int y = row * figure->height / token->height; y < (row + 1) * figure->height / token->height; y++) {
        for (int x = column * figure->width / token->width; x < (column + 1) * figure->width / token->width; x++) {
            int colour = figure_pixel(figure, x, y);
            patch.size++;
            patch.pupil = figure_has_pupil_at(figure, x, y) ? colour : patch.pupil;
            patch.filled += colour != TRANSPARENT;
            for (int i = 0; i < figure->colour_count; i++) {
                patch.counts[i] += figure->palette[i].rgb == colour;
            }
        }
    }
    return patch;
}

// An eye, or else the commonest colour, where the outline counts only if there is nothing else.
static char symbol_for_patch(const Figure *figure, const Patch *patch) {
    int best = 0;
    int best_weight = 0;
    for (int i = 0; i < figure->colour_count; i++) {
        bool is_outline = colour_brightness(figure->palette[i].rgb) <= OUTLINE_BRIGHTNESS_MAX;
        int weight = is_outline ? int_min(patch->counts[i], 1) : 2 * patch->counts[i];
        weight = figure->palette[i].rgb == patch->pupil ? INT_MAX : weight;
        if (weight > best_weight) {
            best = i;
            best_weight = weight;
        }
    }
    if (2 * patch->filled < patch->size || patch->filled == 0) {
        return '.';
    }
    return figure->palette[best].symbol;
}

// An eye may straddle two patches, and would then come out twice its size. More than two are only white markings.
static bool is_spare_eye(uint64_t eyes, int column, int row) {
    uint64_t left = column > 0 ? eyes >> (unsigned)(row * TOKEN_SIZE + column - 1) : 0;
    uint64_t above = row > 0 ? eyes >> (unsigned)((row - 1) * TOKEN_SIZE + column) : 0;
    return ((left | above) & 1U) != 0 || __builtin_popcountll(eyes) == 2;
}

Figure token_of(const Figure *figure) {
    int longest = int_max(TOKEN_SIZE, int_max(figure->width, figure->height));
    Figure token = *figure;
    uint64_t eyes = 0; // a bit for each pixel
    token.width = divide_up(figure->width * TOKEN_SIZE, longest);
    token.height = divide_up(figure->height * TOKEN_SIZE, longest);
    for (int row = 0; row < token.height; row++) {
        for (int column = 0; column < token.width; column++) {
            Patch patch = survey_patch(figure, &token, column, row);
            patch.pupil = is_spare_eye(eyes, column, row) ? TRANSPARENT : patch.pupil;
            eyes |= (uint64_t)(patch.pupil != TRANSPARENT) << (unsigned)(row * TOKEN_SIZE + column);
            token.rows[row][column] = symbol_for_patch(figure, &patch);
        }
        token.rows[row][token.width] = '\0';
    }
    return token;
}
