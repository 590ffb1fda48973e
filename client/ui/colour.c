#include "client/ui/colour.h"

#include "common/base/number.h"

typedef enum Ansi { BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE, BRIGHT } Ansi;

enum { CUBE_START = 16, GREYS_START = 232, GREY_COUNT = 24 };

static const int cube_levels[] = {0, 95, 135, 175, 215, 255};

Colour colour_of_type(Type type) {
    static const Colour colours[TYPE_COUNT] = {
        [TYPE_WATER] = 0x6CB4FF,  [TYPE_POISON] = 0xC08CF0, [TYPE_PLANT] = 0x7FD37A,    [TYPE_FIRE] = 0xFF8A50,
        [TYPE_FLYING] = 0xB4D4F5, [TYPE_NORMAL] = 0xDCD2BC, [TYPE_BUG] = 0xBFD455,      [TYPE_ELECTRIC] = 0xFFE24F,
        [TYPE_GROUND] = 0xD4A26A, [TYPE_FAIRY] = 0xFFA8DC,  [TYPE_FIGHTING] = 0xF0726C, [TYPE_PSYCHIC] = 0xF582C8,
        [TYPE_ROCK] = 0xBCAE94,   [TYPE_METAL] = 0xB4C0CC,  [TYPE_ICE] = 0x9CEEF0,      [TYPE_GHOST] = 0xA49CF0,
        [TYPE_DRAGON] = 0x5CD6BC,
    };
    return colours[type];
}

Colour colour_of_number(int number, ColourDepth depth) {
    static const Colour ansi[CUBE_START] = {0x000000, 0xCD3131, 0x0DA84F, 0xC79A1C, 0x2459C8, 0xA83FBC,
                                            0x11A8B8, 0xC4C4C4, 0x666666, 0xFF6E5E, 0x5AE67A, 0xFFF05A,
                                            0x64A0FF, 0xF08CF0, 0x78EBF5, 0xFFFFFF};
    if (depth == DEPTH_TRUE) {
        return number;
    }
    if (number < CUBE_START) {
        return ansi[number];
    }
    int cube = number - CUBE_START;
    int grey = 8 + 10 * (number - GREYS_START);
    return number < GREYS_START ? colour_join(cube_levels[cube / 36], cube_levels[cube / 6 % 6], cube_levels[cube % 6])
                                : colour_join(grey, grey, grey);
}

static int cube_step(int channel) {
    return channel < 48 ? 0 : int_max(1, (channel - 35) / 40);
}

static int nearest_of_256(Colour colour) {
    Channels c = colour_split(colour);
    int cube = CUBE_START + 36 * cube_step(c.red) + 6 * cube_step(c.green) + cube_step(c.blue);
    int grey = GREYS_START + int_clamp(((c.red + c.green + c.blue) / 3 - 3) / 10, 0, GREY_COUNT - 1);
    return colour_distance(colour, colour_of_number(cube, DEPTH_256)) <=
                   colour_distance(colour, colour_of_number(grey, DEPTH_256))
               ? cube
               : grey;
}

// In degrees, for a colour that is not grey.
static int hue_of(Channels c, int highest, int spread) {
    if (highest == c.red) {
        return int_wrap(60 * (c.green - c.blue) / spread, 360);
    }
    return highest == c.green ? 120 + 60 * (c.blue - c.red) / spread : 240 + 60 * (c.red - c.green) / spread;
}

// By hue first: the nearest by distance would turn most muted colours grey, and themes differ in everything but hue.
static int nearest_of_16(Channels c) {
    static const struct {
        int hue_below;
        Ansi colour;
    } bands[] = {{22, RED}, {68, YELLOW}, {155, GREEN}, {200, CYAN}, {252, BLUE}, {335, MAGENTA}, {361, RED}};
    int highest = int_max(c.red, int_max(c.green, c.blue));
    int spread = highest - int_min(c.red, int_min(c.green, c.blue));
    if (highest < 84) {
        return BLACK;
    }
    if (spread < 44) {
        return highest < 150 ? BRIGHT + BLACK : WHITE + (highest < 222 ? 0 : BRIGHT);
    }
    int band = 0;
    while (hue_of(c, highest, spread) >= bands[band].hue_below) {
        band++;
    }
    return (int)bands[band].colour + (highest >= 216 ? BRIGHT : 0);
}

int colour_number(Colour colour, ColourDepth depth) {
    if (depth == DEPTH_TRUE) {
        return colour;
    }
    if (depth == DEPTH_256) {
        return nearest_of_256(colour);
    }
    int number = nearest_of_16(colour_split(colour));
    if (depth == DEPTH_8 && number == BRIGHT + BLACK) {
        return BLUE;
    }
    return depth == DEPTH_16 ? number : number % BRIGHT;
}
