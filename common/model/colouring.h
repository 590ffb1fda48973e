// The second set of colours that a figure has, for the rare creatures that players call moonlit. It is made by dyeing
// groups of the figure's colours, each of which keeps its light and shade. A plain value.
#pragma once

#include "common/base/rgb.h"
#include "common/base/words.h"
#include "common/model/figure.h"

typedef enum Dye {
    DYE_GOLD,
    DYE_AMBER,
    DYE_COPPER,
    DYE_SCARLET,
    DYE_ROSE,
    DYE_PLUM,
    DYE_VIOLET,
    DYE_INDIGO,
    DYE_SKY,
    DYE_TEAL,
    DYE_JADE,
    DYE_MOSS,
    DYE_IVORY,
    DYE_SILVER,
    DYE_CHARCOAL,
    DYE_COUNT
} Dye;
extern const Words dye_words;

enum { COLOURING_DYES_MAX = 3 };

typedef struct Colouring {
    Dye dyes[COLOURING_DYES_MAX];
    int dye_count;
    Colour colours[FIGURE_COLOURS_MAX]; // in the order of the figure's palette
} Colouring;

// Dyes the colours that have these symbols. The colouring starts zeroed, and the figure has its whole palette.
bool colouring_add_dye(Colouring *colouring, const Figure *figure, Dye dye, const char *symbols, Problem *problem);

// For a figure whose author chose nothing: its commonest colour, and those like it, take the dye that is least like
// them.
Colouring colouring_by_rule(const Figure *figure);

// The figure with its first `count` colours replaced.
Figure figure_recoloured(const Figure *figure, const Colour colours[], int count);

// The dye in full light at 100, and in deep shade at 0.
Colour dye_shade(Dye dye, int light_percent);
