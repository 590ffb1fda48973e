#include "client/ui/pictures.h"

#include "common/base/number.h"

enum { GLINT_BRIGHTNESS_MIN = 250 };

unsigned scatter(int x, int y) {
    unsigned mixed = (unsigned)x * 73856093U ^ (unsigned)y * 19349663U;
    mixed = (mixed ^ mixed >> 13U) * 0x5BD1E995U;
    return mixed ^ mixed >> 15U;
}

// A figure as it stands on the canvas: `x` and `y` below count its pixels, with rows paired from an even `y`.
typedef struct Stance {
    const Figure *figure;
    Pose pose;
    int lift; // 1 when a blank row on top makes its height even
} Stance;

static Colour pixel_of(const Stance *stance, int x, int y) {
    const Figure *figure = stance->figure;
    int size_percent = int_max(1, 100 - stance->pose.shrink_percent);
    int middle = figure->width / 2;
    int foot = figure->height - 1;
    x = middle + (x - middle) * 100 / size_percent;
    y = foot + (y - stance->lift - foot) * 100 / size_percent;
    return figure_pixel(figure, stance->pose.faces_left ? figure->width - 1 - x : x, y);
}

// The dark outline only sets a figure off from scenery, and ASCII has none, so it counts as empty.
static bool is_lit(const Stance *stance, int x, int y) {
    Colour colour = pixel_of(stance, x, y);
    return colour != TRANSPARENT && colour_brightness(colour) > OUTLINE_BRIGHTNESS_MAX;
}

// A dark pixel beside a white glint, well inside the figure.
static bool is_pupil(const Stance *stance, int x, int y) {
    bool has_glint = false;
    for (int i = 0; i < 9; i++) {
        Colour near = pixel_of(stance, x + i % 3 - 1, y + i / 3 - 1);
        if (near == TRANSPARENT) {
            return false;
        }
        has_glint |= i % 2 == 1 && colour_brightness(near) >= GLINT_BRIGHTNESS_MIN;
    }
    return has_glint && !is_lit(stance, x, y);
}

bool figure_has_pupil_at(const Figure *figure, int x, int y) {
    return is_pupil(&(Stance){.figure = figure}, x, y);
}

// For a cell whose two pixels are lit, and which has nothing on one side.
static Rune edge_for(const Stance *stance, int x, int y, int outward) {
    bool narrows_above = !is_lit(stance, x, y - 1) || is_lit(stance, x + outward, y + 2);
    bool narrows_below = !is_lit(stance, x, y + 2) || is_lit(stance, x + outward, y - 1);
    if (narrows_above == narrows_below) {
        return narrows_above ? ")|("[1 - outward] : '|';
    }
    return narrows_above == (outward < 0) ? '/' : '\\';
}

// Line art: strokes for the edges and eyes, and a light shading within. Shape carries it, so it suits any background.
static Rune ascii_for(const Stance *stance, int x, int y) {
    static const char shades[] = "#=::..";
    bool top = is_lit(stance, x, y);
    bool bottom = is_lit(stance, x, y + 1);
    if (is_pupil(stance, x, y) || is_pupil(stance, x, y + 1)) {
        return '@';
    }
    if (!top || !bottom) {
        return " _\""[bottom ? 1 : 2 * top];
    }
    for (int outward = -1; outward <= 1; outward += 2) {
        if (!is_lit(stance, x + outward, y) && !is_lit(stance, x + outward, y + 1)) {
            return edge_for(stance, x, y, outward);
        }
    }
    if (!is_lit(stance, x, y - 1) || !is_lit(stance, x, y + 2)) {
        return is_lit(stance, x, y - 1) ? '_' : '-';
    }
    int brightness = (colour_brightness(pixel_of(stance, x, y)) + colour_brightness(pixel_of(stance, x, y + 1))) / 2;
    return shades[(brightness - OUTLINE_BRIGHTNESS_MAX) * (int)(sizeof shades - 1) / (256 - OUTLINE_BRIGHTNESS_MAX)];
}

void draw_figure(Canvas *canvas, Rect rect, const Figure *figure, Pose pose) {
    if (!figure) {
        return;
    }
    Stance stance = {figure, pose, figure->height % 2};
    int height = figure->height + stance.lift;
    int left = rect.x + (rect.width - figure->width) / 2;
    int top = 2 * (rect.y + rect.height) - height;
    for (int i = 0; i < figure->width * height; i++) {
        int x = i % figure->width;
        int y = i / figure->width;
        Colour colour = pixel_of(&stance, x, y);
        if (canvas_has_pixels(canvas) && colour != TRANSPARENT) {
            canvas_pixel(canvas, left + x, top + y, colour_mix(colour, pose.tint, pose.tint_percent));
        } else if (!canvas_has_pixels(canvas) && y % 2 == 0 && ascii_for(&stance, x, y) != ' ') {
            colour = is_lit(&stance, x, y) ? colour : pixel_of(&stance, x, y + 1);
            bool is_eye = ascii_for(&stance, x, y) == '@';
            canvas_rune(canvas, left + x, (top + y) / 2, ascii_for(&stance, x, y), INK(is_eye ? COLOUR_TEXT : colour));
        }
    }
}

typedef struct Hour {
    Colour zenith;
    Colour horizon;
    Colour reeds;
    Colour ground;
    bool has_stars;
} Hour;

static void draw_reed_bed(Canvas *canvas, Rect rect, int ground_rows, Hour hour, int shade_percent) {
    enum { STAR = 0x8085B0 };
    int horizon = 2 * (rect.height - ground_rows);
    for (int x = rect.x; x < rect.x + rect.width && canvas_has_scenery(canvas); x++) {
        int reed_height = ground_rows > 0 ? (int)(scatter(x, 1) % 3 + scatter(x / 6, 2) % 3) : 0;
        for (int y = 0; y < 2 * rect.height; y++) {
            Colour colour = colour_mix(hour.zenith, hour.horizon, int_min(100, y * y * 100 / (horizon * horizon)));
            colour = y >= horizon - reed_height ? hour.reeds : colour;
            canvas_pixel(canvas, x, 2 * rect.y + y,
                         colour_mix(y >= horizon ? hour.ground : colour, COLOUR_NIGHT, shade_percent));
        }
        for (int row = 0; row < horizon / 4 && hour.has_stars; row++) {
            if (scatter(x + 1, row) % 37 == 0) {
                canvas_rune(canvas, x, rect.y + row, scatter(x, row) % 3 == 0 ? '.' : U'·', INK(STAR));
            }
        }
    }
}

void draw_dusk(Canvas *canvas, Rect rect, int ground_rows) {
    draw_reed_bed(canvas, rect, ground_rows, (Hour){COLOUR_NIGHT, 0x3E3558, 0x232A40, 0x1D2B36, .has_stars = true}, 0);
}

void draw_morning(Canvas *canvas, Rect rect, int ground_rows, int shade_percent) {
    draw_reed_bed(canvas, rect, ground_rows, (Hour){0x4A78B8, 0xE0B494, 0x4C7048, 0x3A5A3C, .has_stars = false},
                  shade_percent);
}

void draw_glow(Canvas *canvas, Rect rect, int strength_percent) {
    draw_light(canvas, rect, COLOUR_LAMP, strength_percent);
}

void draw_light(Canvas *canvas, Rect rect, Colour light, int strength_percent) {
    for (int y = 0; y < 2 * rect.height && canvas->look.depth == DEPTH_TRUE && canvas_has_scenery(canvas); y++) {
        for (int x = 0; x < rect.width; x++) {
            // Each runs from -100 to 100 across the rect.
            int across = (2 * x + 1 - rect.width) * 100 / rect.width;
            int down = (2 * y + 1 - 2 * rect.height) * 100 / (2 * rect.height);
            int nearness = int_max(0, 100 - (across * across + down * down) / 100);
            Colour beneath = canvas_pixel_at(canvas, rect.x + x, 2 * rect.y + y);
            canvas_pixel(canvas, rect.x + x, 2 * rect.y + y,
                         colour_mix(beneath, light, strength_percent * nearness * nearness / 10000));
        }
    }
}
