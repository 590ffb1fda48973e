#include "client/ui/colour.h"

#include "common/base/number.h"

typedef struct Channels {
    int red;
    int green;
    int blue;
} Channels;

typedef enum Ansi { BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE, BRIGHT } Ansi;

enum { CUBE_START = 16, GREYS_START = 232, GREY_COUNT = 24 };

static const int cube_levels[] = {0, 95, 135, 175, 215, 255};

static Channels split(Colour colour) {
    return (Channels){colour / 0x10000 % 256, colour / 0x100 % 256, colour % 256};
}

static Colour join(int red, int green, int blue) {
    return red * 0x10000 + green * 0x100 + blue;
}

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

Colour colour_mix(Colour from, Colour to, int percent) {
    Channels a = split(from);
    Channels b = split(to);
    return join(a.red + (b.red - a.red) * percent / 100, a.green + (b.green - a.green) * percent / 100,
                a.blue + (b.blue - a.blue) * percent / 100);
}

int colour_brightness(Colour colour) {
    Channels c = split(colour);
    return (30 * c.red + 59 * c.green + 11 * c.blue) / 100;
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
    return number < GREYS_START ? join(cube_levels[cube / 36], cube_levels[cube / 6 % 6], cube_levels[cube % 6])
                                : join(grey, grey, grey);
}

static int distance(Channels a, Colour other) {
    Channels b = split(other);
    return (a.red - b.red) * (a.red - b.red) + (a.green - b.green) * (a.green - b.green) +
           (a.blue - b.blue) * (a.blue - b.blue);
}

static int cube_step(int channel) {
    return channel < 48 ? 0 : int_max(1, (channel - 35) / 40);
}

static int nearest_of_256(Channels c) {
    int cube = CUBE_START + 36 * cube_step(c.red) + 6 * cube_step(c.green) + cube_step(c.blue);
    int grey = GREYS_START + int_clamp(((c.red + c.green + c.blue) / 3 - 3) / 10, 0, GREY_COUNT - 1);
    return distance(c, colour_of_number(cube, DEPTH_256)) <= distance(c, colour_of_number(grey, DEPTH_256)) ? cube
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
        return nearest_of_256(split(colour));
    }
    int number = nearest_of_16(split(colour));
    if (depth == DEPTH_8 && number == BRIGHT + BLACK) {
        return BLUE;
    }
    return depth == DEPTH_16 ? number : number % BRIGHT;
}
