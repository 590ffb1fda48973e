#include "common/model/colouring.h"

#include "common/base/number.h"

#include <string.h>

DEFINE_WORDS(dye_words, "gold", "amber", "copper", "scarlet", "rose", "plum", "violet", "indigo", "sky", "teal", "jade",
             "moss", "ivory", "silver", "charcoal");

enum {
    SHADES = 5,
    BODY_LIGHT_PERCENT = 56,      // where a group's average colour lands among the shades
    BRIGHTNESS_ACROSS = 190,      // the difference within a group that spans all of them
    KINDRED_DISTANCE = 100 * 100, // within which colours are taken for one part of a figure
};

// Shade leans to blue and light to yellow, as in the figures themselves.
Colour dye_shade(Dye dye, int light_percent) {
    static const Colour shades[DYE_COUNT][SHADES] = {
        [DYE_GOLD] = {0x6E3A14, 0xB87818, 0xF0B82C, 0xFFE060, 0xFFFAC0},
        [DYE_AMBER] = {0x702418, 0xBC4C14, 0xF48424, 0xFFB454, 0xFFE4A8},
        [DYE_COPPER] = {0x542820, 0x8C4428, 0xC06C3C, 0xE8A068, 0xFFD8B0},
        [DYE_SCARLET] = {0x681434, 0xA81C38, 0xE43C40, 0xFF7C64, 0xFFC4A4},
        [DYE_ROSE] = {0x7C2858, 0xC04C84, 0xF484AC, 0xFFB8CC, 0xFFECF0},
        [DYE_PLUM] = {0x48204C, 0x782C6C, 0xAC4890, 0xD87CB4, 0xF8C0DC},
        [DYE_VIOLET] = {0x40287C, 0x6C44BC, 0xA070EC, 0xC8A4FF, 0xF0E0FF},
        [DYE_INDIGO] = {0x282C74, 0x3848AC, 0x5470E0, 0x88A8FC, 0xCCE0FF},
        [DYE_SKY] = {0x284C90, 0x3C88D0, 0x68C0F4, 0xA8E4FF, 0xE8FCFF},
        [DYE_TEAL] = {0x14445C, 0x147484, 0x24ACB0, 0x68DCD0, 0xC4FCEC},
        [DYE_JADE] = {0x144C44, 0x208454, 0x44C078, 0x8CE8A0, 0xD8FFD4},
        [DYE_MOSS] = {0x2C4C28, 0x54802C, 0x8CB83C, 0xC4E068, 0xF0FCB4},
        [DYE_IVORY] = {0x806860, 0xBCA48C, 0xE8D8B8, 0xFCF4DC, 0xFFFFF8},
        [DYE_SILVER] = {0x4C5474, 0x848CAC, 0xBCC4DC, 0xE4ECF8, 0xFFFFFF},
        [DYE_CHARCOAL] = {0x323044, 0x46445C, 0x605E78, 0x84829C, 0xB4B4C8},
    };
    int along = int_clamp(light_percent, 0, 100) * (SHADES - 1);
    int below = int_min(along / 100, SHADES - 2);
    return colour_mix(shades[dye][below], shades[dye][below + 1], along - 100 * below);
}

static bool is_outline(Colour colour) {
    return colour_brightness(colour) <= OUTLINE_BRIGHTNESS_MAX;
}

// Outlines are drawn in a dark shade of the body, so they follow the first dye, and stay as dark as they were.
static void begin(Colouring *colouring, const Figure *figure, Dye dye) {
    Colour shade = dye_shade(dye, 0);
    for (int i = 0; i < figure->colour_count; i++) {
        Colour usual = figure->palette[i].rgb;
        int percent = 100 * colour_brightness(usual) / colour_brightness(shade);
        colouring->colours[i] = is_outline(usual) ? colour_mix(0, shade, int_min(percent, 100)) : usual;
    }
}

bool colouring_add_dye(Colouring *colouring, const Figure *figure, Dye dye, const char *symbols, Problem *problem) {
    if (colouring->dye_count == COLOURING_DYES_MAX) {
        return FAIL(problem, "a figure has at most %d dyes", COLOURING_DYES_MAX);
    }
    int total = 0;
    for (const char *symbol = symbols; *symbol != '\0'; symbol++) {
        if (figure_colour(figure, *symbol) == TRANSPARENT) {
            return FAIL(problem, "symbol %d to be dyed is not one of the colours above", (int)(symbol - symbols) + 1);
        }
        total += colour_brightness(figure_colour(figure, *symbol));
    }
    if (colouring->dye_count == 0) {
        begin(colouring, figure, dye);
    }
    colouring->dyes[colouring->dye_count++] = dye;
    int average = total / int_max(1, (int)strlen(symbols));
    for (int i = 0; i < figure->colour_count; i++) {
        if (strchr(symbols, figure->palette[i].symbol)) {
            int above_average = colour_brightness(figure->palette[i].rgb) - average;
            colouring->colours[i] = dye_shade(dye, BODY_LIGHT_PERCENT + 100 * above_average / BRIGHTNESS_ACROSS);
        }
    }
    return true;
}

// An outline counts only in a figure that has nothing else.
static Colour commonest_colour(const Figure *figure) {
    Colour commonest = 0;
    int most = 0;
    for (const Swatch *swatch = figure->palette; swatch < figure->palette + figure->colour_count; swatch++) {
        int count = 0;
        for (int i = 0; i < figure->width * figure->height; i++) {
            count += figure->rows[i / figure->width][i % figure->width] == swatch->symbol;
        }
        count = is_outline(swatch->rgb) ? count > 0 : 2 * count;
        commonest = count > most ? swatch->rgb : commonest;
        most = int_max(most, count);
    }
    return commonest;
}

Colouring colouring_by_rule(const Figure *figure) {
    Colour body = commonest_colour(figure);
    char symbols[FIGURE_COLOURS_MAX + 1] = "";
    for (int i = 0, count = 0; i < figure->colour_count; i++) {
        Colour colour = figure->palette[i].rgb;
        if (colour_distance(colour, body) <= KINDRED_DISTANCE && is_outline(colour) == is_outline(body)) {
            symbols[count++] = figure->palette[i].symbol;
        }
    }
    Dye farthest = 0;
    for (Dye dye = 0; dye < DYE_IVORY; dye++) { // the greys that follow would look faded rather than rare
        if (colour_distance(dye_shade(dye, BODY_LIGHT_PERCENT), body) >
            colour_distance(dye_shade(farthest, BODY_LIGHT_PERCENT), body)) {
            farthest = dye;
        }
    }
    Colouring colouring = {0};
    Problem impossible;
    colouring_add_dye(&colouring, figure, farthest, symbols, &impossible);
    return colouring;
}

Figure figure_recoloured(const Figure *figure, const Colour colours[], int count) {
    Figure recoloured = *figure;
    for (int i = 0; i < int_min(count, figure->colour_count); i++) {
        recoloured.palette[i].rgb = colours[i];
    }
    return recoloured;
}
