#include "client/ui/landscape.h"

#include "client/ui/panoramas.h"
#include "client/ui/pictures.h"
#include "client/ui/widgets.h"
#include "common/base/memory.h"
#include "common/base/number.h"

enum { MORNING_ZENITH = 0x4A78B8, MORNING_HORIZON = 0xF4BC8C, SUN = 0xFFF4C0, MOON = 0xC8CCDC, STAR = 0x8085B0 };
enum { SUN_X = 41, SUN_RADIUS = 3, SUN_HIGHEST_Y = 5, BACKDROP_SHADE_PERCENT = 45, DARK_BRIGHTNESS = 90 };

// A landscape in one light. Its points count the panorama's pixels.
typedef struct Easel {
    const Panorama *panorama;
    Colour paints[PANORAMA_PAINTS_MAX];
    bool is_rich;
    int daylight_percent;
    int shade_percent;
} Easel;

Colour colour_by_day(Colour colour) {
    static const int warmth_percent[] = {92, 104, 110}; // blue, green and red
    int darkness = 255 - colour_brightness(colour);
    int gain_percent = 100 + 110 * darkness * darkness / (255 * 255);
    Colour lit = 0;
    for (int i = 0, unit = 1; i < COUNT_OF(warmth_percent); i++, unit *= 256) {
        lit += unit * int_min(255, colour / unit % 256 * gain_percent * warmth_percent[i] / (100 * 100));
    }
    return lit;
}

static Easel set_up_easel(const Canvas *canvas, Landscape landscape, int shade_percent) {
    Easel easel = {.panorama = panorama_of(landscape.scenery),
                   .is_rich = canvas->look.depth >= DEPTH_256,
                   .daylight_percent = scenery_sky(landscape.scenery) == SKY_OPEN ? landscape.daylight_percent : 0,
                   .shade_percent = shade_percent};
    for (int i = 0; i < PANORAMA_PAINTS_MAX; i++) {
        Paint paint = easel.panorama->paints[i];
        Colour lit = colour_mix(paint.rich, colour_by_day(paint.rich), easel.daylight_percent);
        // A palette of 256 has no muted darks, and would show them all as greys.
        if (canvas->look.depth == DEPTH_256 && paint.few != FEW_BLACK && colour_brightness(lit) < DARK_BRIGHTNESS) {
            lit = colour_mix(paint.few, 0, 48);
        }
        easel.paints[i] = easel.is_rich ? colour_mix(lit, COLOUR_NIGHT, shade_percent) : paint.few;
    }
    return easel;
}

static int distance_squared(Point a, Point b) {
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

static bool is_in_moon(const Easel *easel, Point at) {
    Point moon = easel->panorama->moon;
    return moon.x > 0 && easel->daylight_percent == 0 && distance_squared(at, moon) <= 6 &&
           distance_squared(at, (Point){moon.x + 2, moon.y - 1}) > 4;
}

// The sun stays below the skyline for the first of the daylight.
static Colour sky_at(const Easel *easel, Point at) {
    const Panorama *panorama = easel->panorama;
    int daylight = easel->daylight_percent;
    int lowest_y = panorama->skyline_y + 2 * SUN_RADIUS;
    int from_sun = distance_squared(at, (Point){SUN_X, lowest_y - (lowest_y - SUN_HIGHEST_Y) * daylight / 100});
    bool is_sun = daylight > 0 && from_sun <= SUN_RADIUS * (SUN_RADIUS + 1);
    if (!easel->is_rich) {
        return is_sun ? FEW_LAMP : (is_in_moon(easel, at) ? FEW_WHITE : FEW_BLACK);
    }
    int y = int_clamp(at.y, 0, panorama->skyline_y);
    Colour sky = colour_mix(colour_mix(panorama->zenith, MORNING_ZENITH, daylight * daylight / 100),
                            colour_mix(panorama->horizon, MORNING_HORIZON, daylight),
                            100 * y * y / (panorama->skyline_y * panorama->skyline_y));
    sky = colour_mix(sky, SUN, is_sun ? 100 : int_min(daylight, 50) * 20 / (from_sun + 6) / 4 * 4);
    return colour_mix(is_in_moon(easel, at) ? MOON : sky, COLOUR_NIGHT, easel->shade_percent);
}

static char paint_at(const Easel *easel, Point at) {
    return easel->panorama->rows[int_clamp(at.y, 0, PANORAMA_HEIGHT - 1)][int_wrap(at.x, PANORAMA_WIDTH)];
}

static Colour colour_at(const Easel *easel, Point at) {
    char paint = paint_at(easel, at);
    if (!easel->is_rich && at.y == PANORAMA_HEIGHT - 1) {
        return easel->panorama->few_ground;
    }
    return paint == '.' ? sky_at(easel, at) : easel->paints[paint - 'a'];
}

// The panorama is centred, and grows by whole steps to suit a large rect.
static Point point_in_panorama(Rect rect, int ground_rows, int x, int y) {
    enum { FAR = 1024 }; // keeps what is divided from being negative
    int scale = int_max(1, int_min(divide_up(rect.width, PANORAMA_WIDTH + 20), 2 * rect.height / PANORAMA_HEIGHT));
    return (Point){(x - rect.width / 2 + FAR * scale) / scale - FAR + PANORAMA_WIDTH / 2,
                   (y - 2 * (rect.height - ground_rows) + FAR * scale) / scale - FAR + PANORAMA_GROUND_Y};
}

static void draw_stars(Canvas *canvas, Rect rect, int ground_rows, const Easel *easel) {
    for (int i = 0; i < rect.width * rect.height; i++) {
        int x = i % rect.width;
        int row = i / rect.width;
        // As the day comes they go out one by one.
        if (scatter(x + 1, row) % 37 != 0 || (int)(scatter(row, x) % 50) < easel->daylight_percent) {
            continue;
        }
        bool is_clear = true;
        for (int half = 0; half < 2; half++) {
            Point at = point_in_panorama(rect, ground_rows, x, 2 * row + half);
            is_clear &=
                at.y < easel->panorama->skyline_y * 2 / 3 && paint_at(easel, at) == '.' && !is_in_moon(easel, at);
        }
        if (is_clear) {
            canvas_rune(canvas, rect.x + x, rect.y + row, scatter(x, row) % 3 == 0 ? '.' : U'·', INK(STAR));
        }
    }
}

static void draw_shaded(Canvas *canvas, Rect rect, int ground_rows, Landscape landscape, int shade_percent) {
    if (!panorama_of(landscape.scenery) && landscape.daylight_percent > 0) {
        draw_morning(canvas, rect, ground_rows, shade_percent);
        return;
    }
    if (!panorama_of(landscape.scenery) || !canvas_has_pixels(canvas)) {
        draw_dusk(canvas, rect, ground_rows);
        return;
    }
    Easel easel = set_up_easel(canvas, landscape, shade_percent);
    for (int y = 0; y < 2 * rect.height; y++) {
        for (int x = 0; x < rect.width; x++) {
            canvas_pixel(canvas, rect.x + x, 2 * rect.y + y,
                         colour_at(&easel, point_in_panorama(rect, ground_rows, x, y)));
        }
    }
    if (scenery_sky(landscape.scenery) != SKY_NONE) {
        draw_stars(canvas, rect, ground_rows, &easel);
    }
}

void draw_landscape(Canvas *canvas, Rect rect, int ground_rows, Landscape landscape) {
    draw_shaded(canvas, rect, ground_rows, landscape, 0);
}

void draw_morning_sky(Canvas *canvas, Rect rect) {
    int height = 2 * rect.height;
    for (int y = 0; y < height && canvas_has_scenery(canvas); y++) {
        for (int x = 0; x < rect.width; x++) {
            canvas_pixel(canvas, rect.x + x, 2 * rect.y + y,
                         colour_mix(MORNING_ZENITH, MORNING_HORIZON, 100 * y * y / (height * height)));
        }
    }
}

void clear_landscape(Canvas *canvas, Rect rect) {
    if (canvas_has_pixels(canvas) && canvas->look.depth < DEPTH_256) {
        canvas_fill(canvas, rect, (Style){COLOUR_TEXT, COLOUR_NIGHT, PLAIN});
    }
}

void clear_landscape_round(Canvas *canvas, Rect place, const Figure *figure) {
    if (figure) {
        int rows = int_min(place.height, divide_up(figure->height, 2) + 1);
        clear_landscape(canvas, (Rect){place.x + (place.width - figure->width) / 2 - 1, place.y + place.height - rows,
                                       figure->width + 2, rows - 1});
    }
}

void draw_backdrop(Canvas *canvas, Rect whole, Rect picture, Landscape landscape) {
    Rect frame = canvas->frame;
    if (picture.x <= whole.x) {
        return;
    }
    canvas->frame = (Rect){frame.x + whole.x, frame.y + whole.y, whole.width, whole.height};
    picture.x -= whole.x;
    picture.y -= whole.y;
    draw_shaded(canvas, (Rect){0, 0, whole.width, whole.height}, whole.height / 8, landscape, BACKDROP_SHADE_PERCENT);
    draw_box(canvas, (Rect){picture.x - 1, picture.y - 1, picture.width + 2, picture.height + 2}, COLOUR_RULE, "");
    canvas_fill(canvas, picture, (Style){COLOUR_TEXT, COLOUR_NIGHT, PLAIN});
    canvas->frame = frame;
}
