#include "common/base/rgb.h"

Colour colour_mix(Colour from, Colour to, int percent) {
    Channels a = colour_split(from);
    Channels b = colour_split(to);
    return colour_join(a.red + (b.red - a.red) * percent / 100, a.green + (b.green - a.green) * percent / 100,
                       a.blue + (b.blue - a.blue) * percent / 100);
}

int colour_brightness(Colour colour) {
    Channels c = colour_split(colour);
    return (30 * c.red + 59 * c.green + 11 * c.blue) / 100;
}

int colour_distance(Colour one, Colour other) {
    Channels a = colour_split(one);
    Channels b = colour_split(other);
    return (a.red - b.red) * (a.red - b.red) + (a.green - b.green) * (a.green - b.green) +
           (a.blue - b.blue) * (a.blue - b.blue);
}
