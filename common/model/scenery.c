#include "common/model/scenery.h"

DEFINE_WORDS(scenery_words, "dusk", "fen", "wood", "shore", "mine", "downs", "snow", "hollow", "dawn", "hearth", "fair",
             "aurora", "orchard");

Sky scenery_sky(Scenery scenery) {
    switch (scenery) {
    case SCENERY_MINE:
    case SCENERY_HOLLOW:
    case SCENERY_HEARTH: return SKY_NONE;
    case SCENERY_FAIR:
    case SCENERY_AURORA: return SKY_NIGHT;
    default: return SKY_OPEN;
    }
}
