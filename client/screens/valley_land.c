#include "client/screens/valley_land.h"

#include "client/ui/landscape.h"
#include "client/ui/pictures.h"
#include "common/base/number.h"

#include <math.h>
#include <string.h>

enum { MIST = 0x343856, DAYLIGHT = 0xFFE2A8 };

typedef struct Mountains {
    Colour foothills;
    Colour shade;
    Colour light;
    Colour snow;
} Mountains;

static const Mountains by_night = {0x191D30, 0x1E2138, 0x363A62, 0x666C9C};
static const Mountains by_day = {0x4E7A56, 0x5C6488, 0xC4A490, 0xFFF4E0};

// Positions count pixels from the grid's origin.
typedef struct Land {
    const AtlasView *atlas;
    bool is_morning;
    int square_width;
    int square_height;
    Point square;           // the last that was looked up, since the next is mostly the same
    const PlaceView *place; // on it, or NULL
} Land;

static const Mountains *mountains_of(const Land *land) {
    return land->is_morning ? &by_day : &by_night;
}

static float lattice(int x, int y) {
    return (float)(scatter(x, y) % 256) / 255;
}

// From 0 to 1, changing smoothly over about one unit.
static float noise(float x, float y) {
    int left = (int)floorf(x);
    int top = (int)floorf(y);
    float across = x - (float)left;
    float down = y - (float)top;
    float upper = lattice(left, top) * (1 - across) + lattice(left + 1, top) * across;
    float lower = lattice(left, top + 1) * (1 - across) + lattice(left + 1, top + 1) * across;
    return upper * (1 - down) + lower * down;
}

static const PlaceView *place_at(Land *land, Point at) {
    Point square = {at.x < 0 ? -1 : at.x / land->square_width, at.y < 0 ? -1 : at.y / land->square_height};
    if (!point_equal(square, land->square)) {
        land->square = square;
        land->place = NULL;
        for (int i = 0; i < land->atlas->places_count; i++) {
            const PlaceView *place = &land->atlas->places[i];
            land->place = !place->inside && place->column == square.x && place->row == square.y ? place : land->place;
        }
    }
    return land->place;
}

// NULL where the sketch has nothing.
static const SketchTile *tile_at(const Land *land, const PlaceView *place, Point at) {
    if (!place || place->sketch_count == 0) {
        return NULL;
    }
    const char *row = place->sketch[at.y % land->square_height * place->sketch_count / land->square_height];
    char symbol = row[at.x % land->square_width * (int)strlen(row) / land->square_width];
    for (int i = 0; i < place->legend_count; i++) {
        if (place->legend[i].symbol[0] == symbol) {
            return &place->legend[i];
        }
    }
    return NULL;
}

static Colour brighter(Colour colour, int percent) {
    Colour result = 0;
    for (int unit = 1; unit <= 0x10000; unit *= 256) {
        result += int_min(255, colour / unit % 256 * percent / 100) * unit;
    }
    return result;
}

static Colour ground_at(Land *land, Point at) {
    const PlaceView *place = place_at(land, at);
    const SketchTile *tile = tile_at(land, place, at);
    if (!tile) {
        return mountains_of(land)->foothills;
    }
    Colour colour = colour_mix(tile->paper, tile->ink, 20);
    if (!place->visited) {
        colour = colour_mix(colour, MIST, 45 + (int)(40 * noise((float)at.x / 8 + 40, (float)at.y / 3)));
    } else {
        colour = colour_mix(brighter(colour, 110), DAYLIGHT, place->lit ? 10 : 0);
    }
    return land->is_morning ? colour_by_day(colour) : colour;
}

// The squares' edges are bent by noise. Each pixel is blended with those round it, as in a wash of paint, so that
// roads and landmarks stand out.
static Colour land_at(Land *land, Point at) {
    static const Point around[] = {{0, 0}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}, {2, 1}, {-2, -1}};
    Point bent = {at.x + (int)lroundf(7 * noise((float)at.x / 7 + 70, (float)at.y / 5) - 3.5F),
                  at.y + (int)lroundf(6 * noise((float)at.x / 6, (float)at.y / 7 + 90) - 3)};
    Colour colour = ground_at(land, bent);
    for (int i = 0; i < COUNT_OF(around); i++) {
        colour =
            colour_mix(colour, ground_at(land, (Point){bent.x + around[i].x, bent.y + around[i].y}), 100 / (i + 2));
    }
    return colour;
}

// Moonlit from the west, or sunlit from the east. It is left out where it would stand on a place.
static void draw_peak(Canvas *canvas, Land *land, Point origin, Point foot, int height) {
    const Mountains *colours = mountains_of(land);
    for (int i = 0; i < 9; i++) {
        if (place_at(land, (Point){foot.x + (i % 3 - 1) * height, foot.y + 1 - i / 3 * height / 2})) {
            return;
        }
    }
    for (int down = 0; down < height; down++) {
        int ridge = (int)(scatter(foot.x, down / 2) % 2);
        for (int across = -down; across <= down; across++) {
            bool is_lit = (across < ridge) != land->is_morning;
            Colour rock = is_lit ? colours->light : colours->shade;
            rock = colour_mix(rock, colours->snow, down < height - 5 ? (is_lit ? 100 : 35) : 0);
            canvas_pixel(canvas, origin.x + foot.x + across, origin.y + foot.y - height + down,
                         colour_mix(rock, colours->foothills, down * down * 85 / (height * height)));
        }
    }
}

// From north to south, so that each hides those behind it.
static void draw_mountains(Canvas *canvas, Land *land, Point origin) {
    enum { ACROSS = 11, DOWN = 5 };
    for (int row = -origin.y / DOWN - 1; row * DOWN < 2 * canvas->frame.height - origin.y + 2 * DOWN; row++) {
        for (int column = -origin.x / ACROSS - 3; column * ACROSS < canvas->frame.width - origin.x + ACROSS; column++) {
            unsigned luck = scatter(column, row);
            Point foot = {column * ACROSS + int_wrap(row, 2) * ACROSS / 2 + (int)(luck % 5),
                          row * DOWN + (int)(luck / 5 % 2)};
            if (luck / 50 % 5 != 0) {
                draw_peak(canvas, land, origin, foot, 4 + (int)(luck / 10 % 5));
            }
        }
    }
}

static void draw_plain_land(Canvas *canvas, Land *land, Point cell, Point at) {
    enum { BRIGHTNESS = 110 }; // enough to have a colour, and less than the words
    const PlaceView *place = place_at(land, at);
    const SketchTile *tile = tile_at(land, place, at);
    if (tile && place->visited && tile->ground != GROUND_OPEN && scatter(at.x, at.y) % 3 == 0) {
        Colour ink = colour_brightness(tile->ink) >= colour_brightness(tile->paper) ? tile->ink : tile->paper;
        Colour even = brighter(ink, 100 * BRIGHTNESS / int_max(BRIGHTNESS / 3, colour_brightness(ink)));
        canvas_glyph(canvas, cell.x, cell.y, glyph_at(tile->ascii), INK(even));
    } else if (!place && int_wrap(at.x + 3 * at.y, 12) == 0 && scatter(at.x, at.y) % 3 == 0) {
        canvas_text(canvas, cell.x, cell.y, 2, INK(land->is_morning ? COLOUR_GOOD : COLOUR_FAINT), "/\\");
    }
}

void draw_land(Canvas *canvas, const AtlasView *atlas, Grid grid, bool is_morning) {
    Land land = {.atlas = atlas,
                 .is_morning = is_morning,
                 .square_width = grid.width,
                 .square_height = 2 * grid.height,
                 .square = {-1, -1}};
    for (int y = 0; y < 2 * canvas->frame.height; y++) {
        for (int x = 0; x < canvas->frame.width; x++) {
            Point at = {x - grid.origin.x, y - 2 * grid.origin.y};
            if (land_is_painted(canvas)) {
                canvas_pixel(canvas, x, y, land_at(&land, at));
            } else if (y % 2 == 0) {
                draw_plain_land(canvas, &land, (Point){x, y / 2}, at);
            }
        }
    }
    if (land_is_painted(canvas)) {
        draw_mountains(canvas, &land, (Point){grid.origin.x, 2 * grid.origin.y});
    }
}
