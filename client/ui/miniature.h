// Smaller figures, for scenes that hold four and for the map.
#pragma once

#include "common/model/figure.h"

enum { MINIATURE_WIDTH_MAX = 18, MINIATURE_HEIGHT_MAX = 16, TOKEN_SIZE = 6 };

// Every figure shrinks by the same share, so a small creature stays smaller than a large one. Sampling at even steps
// would lose eyes and outlines, so this drops the rows and columns that are most like a neighbour.
Figure miniature_of(const Figure *figure);

// At most TOKEN_SIZE pixels each way. Only the shape, the main colours and the eyes are left at that size.
Figure token_of(const Figure *figure);
