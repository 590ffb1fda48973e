// Arithmetic on colours, as 0xRRGGBB.
#pragma once

typedef int Colour;

typedef struct Channels {
    int red;
    int green;
    int blue;
} Channels;

static inline Channels colour_split(Colour colour) {
    return (Channels){colour / 0x10000 % 256, colour / 0x100 % 256, colour % 256};
}

static inline Colour colour_join(int red, int green, int blue) {
    return red * 0x10000 + green * 0x100 + blue;
}

// `percent` of the way from one to the other.
Colour colour_mix(Colour from, Colour to, int percent);

// 0 to 255, as the eye sees it.
int colour_brightness(Colour colour);

// The square of the straight line between them.
int colour_distance(Colour one, Colour other);
