// What a place looks like behind a fight. Players, content files and the wire call it a stage; in the code that word
// is taken by what the client is showing. The pictures themselves are the client's.
#pragma once

#include "common/base/words.h"

typedef enum Scenery {
    SCENERY_DUSK, // no place in particular
    SCENERY_FEN,
    SCENERY_WOOD,
    SCENERY_SHORE,
    SCENERY_MINE,
    SCENERY_DOWNS,
    SCENERY_SNOW,
    SCENERY_HOLLOW,
    SCENERY_DAWN,
    SCENERY_HEARTH,
    SCENERY_FAIR,
    SCENERY_AURORA,
    SCENERY_ORCHARD,
    SCENERY_COUNT
} Scenery;
extern const Words scenery_words;

typedef enum Sky {
    SKY_OPEN,  // dusk, until the sun is up
    SKY_NIGHT, // whatever the hour
    SKY_NONE,  // it is indoors or underground
} Sky;

Sky scenery_sky(Scenery scenery);
