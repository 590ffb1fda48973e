// Smaller figures, for scenes that hold four.
#pragma once

#include "common/model/figure.h"

enum { MINIATURE_WIDTH_MAX = 18, MINIATURE_HEIGHT_MAX = 16 };

// Every figure shrinks by the same share, so a small creature stays smaller than a large one. Sampling at even steps
// would lose eyes and outlines, so this drops the rows and columns that are most like a neighbour.
Figure miniature_of(const Figure *figure);
