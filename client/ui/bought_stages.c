#include "client/ui/bought_stages.h"

#include "client/ui/pictures.h"
#include "common/base/number.h"

#include <stdlib.h>

// The ground takes this many pixels. A painter's `up` counts from the horizon, and is below 0 on the ground.
enum { GROUND_PIXELS = 5, SKY_PIXELS = 24 };

// `x` counts from the middle of the stage's share of the picture.
typedef Colour Painter(int x, int up);

static Colour sky(Colour low, Colour high, int up) {
    return colour_mix(low, high, int_clamp(100 * up / SKY_PIXELS, 0, 100));
}

static bool is_sprinkled(int x, int up, unsigned one_in) {
    return scatter(x + 1000, up + 100) % one_in == 0;
}

// From 0 at the middle of each period to half the period at its ends.
static int ridge(int x, int period) {
    return abs(int_wrap(x, period) - period / 2);
}

// A smooth rise and fall between 0 and `height`.
static int swell(int x, int period, int height) {
    int along = 200 * ridge(x, period) / period;
    return height * along * along * (300 - 2 * along) / 1000000;
}

static Colour paint_fair(int x, int up) {
    static const Colour lamps[] = {0xFFD75F, 0xFF7C64, 0x8CE8A0, 0x88C8FC};
    enum { SWAG = 26, BOOTH = 19 };
    int across = ridge(x, BOOTH);
    int cord = 16 + ridge(x, SWAG) * ridge(x, SWAG) / 34;
    if (up < 0) {
        return int_wrap(x + 5 * up, 9) == 0 ? 0x38242C : colour_mix(0x54382F, 0x3C2830, -20 * up);
    }
    if (up == cord) {
        return 0x50405C;
    }
    if (up < cord && up >= cord - 2 && int_wrap(x, 4) == 0) {
        return colour_mix(lamps[int_wrap(x / 4, 4)], 0x402848, up == cord - 1 ? 0 : 30);
    }
    if (up >= 6 && up <= 11 - across * 5 / 8 && across <= 8) {
        return int_wrap(x, 4) < 2 ? 0x84303C : 0x9C8078;
    }
    if (up < 6 && across <= 7) {
        return across == 7 || up < 2 ? 0x3C2430 : colour_mix(0x905830, 0x4C2C30, 18 * up);
    }
    return sky(0x5C3050, 0x1C1838, up);
}

static Colour paint_orchard(int x, int up) {
    enum { TREE = 25, CROWN_UP = 13 };
    int across = ridge(x, TREE);
    int rise = up - CROWN_UP;
    unsigned fleck = scatter(x + 1000, up + 100);
    if (up < 0) {
        return fleck % 11 == 0 ? 0xB47C98 : colour_mix(0x2C5040, 0x203830, -20 * up);
    }
    if (across * across + 3 * rise * rise < 85 + (int)(fleck % 30)) {
        return fleck % 9 == 0 ? 0xE8B8CC
                              : colour_mix(0x683860, 0xB46C94, int_clamp(45 + 9 * rise + (int)(fleck % 24), 0, 100));
    }
    if (up < CROWN_UP && (across <= (up < 2 ? 2 : 1) || (up > 5 && across == up - 4))) {
        return 0x38242C;
    }
    return fleck % 53 == 0 ? 0xD898B4 : sky(0x544470, 0x20244C, up);
}

static Colour paint_ice(int x, int up) {
    int peak = int_max(16 - ridge(x + 9, 37), 11 - ridge(x - 4, 23) * 3 / 4);
    if (up < 0) {
        return int_wrap(x + 3 * up, 17) < 3 ? 0x84B4D4 : colour_mix(0x4C7CAC, 0x2C4C7C, -20 * up);
    }
    if (is_sprinkled(x, up, 41)) {
        return 0xC8DCF0;
    }
    if (up <= peak) {
        return up > 7 + int_wrap(x, 3) - 1 ? colour_mix(0x7890BC, 0xC4D4EC, 12 * (up - 7))
                                           : sky(0x2C3C68, 0x586CA0, up);
    }
    return sky(0x385890, 0x141C40, up);
}

static Colour paint_harvest(int x, int up) {
    enum { MOON_UP = 11, MOON_RADIUS = 10 };
    int from_moon = x * x + (up - MOON_UP) * (up - MOON_UP);
    int barley = 1 + (int)(scatter(x + 1000, 7) % 3);
    if (up <= barley) {
        return colour_mix(int_wrap(x, 2) == 0 ? 0x987030 : 0x745028, 0x382420, int_clamp(12 * (barley - up), 0, 100));
    }
    if (up <= 3 + swell(x + 14, 46, 3)) {
        return 0x38243C;
    }
    if (from_moon <= MOON_RADIUS * MOON_RADIUS + 4) {
        return scatter((x + 999) / 3, up / 2) % 5 == 0 ? 0xE0A044 : sky(0xF0A040, 0xFFDC84, up);
    }
    return colour_mix(sky(0x743838, 0x241838, up), 0xC07038, int_max(0, 50 - from_moon / 9));
}

static Colour paint_aurora(int x, int up) {
    int hem = 7 + swell(x + 8, 44, 6) + swell(x, 15, 2);
    int pine = 4 + (int)(scatter((x + 700) / 7, 3) % 4) - 2 * ridge(x, 7);
    if (up < 0) {
        return colour_mix(colour_mix(0x3C6070, 0x407C70, swell(x + 8, 44, 100)), 0x243450, -18 * up);
    }
    if (up <= pine) {
        return 0x0C1C24;
    }
    Colour night = is_sprinkled(x, up, 47) ? 0x98A4D0 : sky(0x14304C, 0x0C1028, up);
    if (up < hem) {
        return colour_mix(night, 0x40E0A0, int_max(0, 30 - 12 * (hem - up)));
    }
    int ray = 70 + (int)(scatter(x + 1000, 5) % 30);
    Colour fire = colour_mix(0x58F0A8, 0xA058E8, int_min(100, 13 * (up - hem)));
    return colour_mix(night, fire, int_max(0, ray - 7 * (up - hem)));
}

static Painter *painter_of(Finery stage) {
    switch (stage) {
    case FINERY_FAIR_STAGE: return paint_fair;
    case FINERY_ORCHARD_STAGE: return paint_orchard;
    case FINERY_ICE_STAGE: return paint_ice;
    case FINERY_HARVEST_STAGE: return paint_harvest;
    case FINERY_AURORA_STAGE: return paint_aurora;
    default: return NULL;
    }
}

bool draw_bought_stages(Canvas *canvas, Rect rect, Finery left, Finery right) {
    enum { BLEND_PER_COLUMN = 12, NARROW = 60 };
    Painter *first = painter_of(left) ? painter_of(left) : painter_of(right);
    Painter *second = painter_of(right) ? painter_of(right) : first;
    if (!first || !canvas_has_scenery(canvas)) {
        return false;
    }
    // A narrow picture has a figure in its middle, so the best of the stage is moved aside.
    int aside = rect.width < NARROW ? rect.width / 3 : 0;
    int shift = first == second ? 0 : rect.width / 6;
    for (int column = 0; column < rect.width; column++) {
        int x = column - rect.width / 2;
        int blend = int_clamp(50 + BLEND_PER_COLUMN * x, 0, 100);
        for (int y = 0; y < 2 * rect.height; y++) {
            int up = 2 * rect.height - 1 - y - GROUND_PIXELS;
            canvas_pixel(canvas, rect.x + column, 2 * rect.y + y,
                         colour_mix(first(x + aside + shift, up), second(x + aside - shift, up), blend));
        }
    }
    return true;
}
