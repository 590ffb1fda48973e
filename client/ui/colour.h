// Colours, as 0xRRGGBB: the game's own, and their nearest on terminals that have fewer.
#pragma once

#include "common/base/rgb.h"
#include "common/model/type.h"

// Warm lights on cool ground.
enum {
    COLOUR_NIGHT = 0x14162A,
    COLOUR_PANEL = 0x22253F,
    COLOUR_RULE = 0x565B86,
    COLOUR_TEXT = 0xE9E3D5,
    COLOUR_DIM = 0x9498B8,
    COLOUR_FAINT = 0x686C90,
    COLOUR_LAMP = 0xFFB85C,
    COLOUR_FLAME = 0xFFE6A3,
    COLOUR_GOOD = 0x84D187,
    COLOUR_BAD = 0xF2766B,
    COLOUR_MOON = 0x8FD3F0,
};

typedef enum ColourDepth { DEPTH_NONE, DEPTH_8, DEPTH_16, DEPTH_256, DEPTH_TRUE } ColourDepth;

Colour colour_of_type(Type type);

// A terminal's number for the colour. With DEPTH_TRUE that is the colour itself.
int colour_number(Colour colour, ColourDepth depth);

// What a usual terminal shows for that number.
Colour colour_of_number(int number, ColourDepth depth);
