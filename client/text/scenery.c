#include "client/text/scenery.h"

Sentence word_scenery(Scenery scenery, bool is_morning) {
    static const char *const sentences[SCENERY_COUNT] = {
        [SCENERY_DUSK] = "",
        [SCENERY_FEN] = "Bulrushes stand round a mere, and rushlights float on the water.",
        [SCENERY_WOOD] = "Great trunks hold up a roof of leaves, and glow-worms drift between them.",
        [SCENERY_SHORE] = "The tide runs up the sand, and a lighthouse stands out on its rock.",
        [SCENERY_MINE] = "Lamps hang from the pit props, and a tub of ore waits on the rails.",
        [SCENERY_DOWNS] = "Long clouds cross the hills, and a windmill turns on the nearest.",
        [SCENERY_SNOW] = "Snow is falling on the firs, under three white peaks.",
        [SCENERY_HOLLOW] = "Dripstones hang over old pillars, and far within an ember glows.",
        [SCENERY_DAWN] = "Six beacons burn below the summit, and the east is rimmed with gold.",
        [SCENERY_HEARTH] = "A fire roars in the grate, under low beams and a shelf of jugs.",
        [SCENERY_FAIR] = "Strings of paper lanterns swing over the striped booths of a fair.",
        [SCENERY_AURORA] = "Curtains of green light ripple over a frozen lake.",
        [SCENERY_ORCHARD] = "Blossom drifts down from the apple trees, past two straw hives.",
    };
    if (is_morning && scenery == SCENERY_DAWN) {
        return say("Six beacons burn pale below the summit. The sun is up.");
    }
    Sentence sentence = say("%s", sentences[scenery]);
    add_sentence(&sentence, is_morning && scenery != SCENERY_DUSK ? "The sun is up." : "");
    return sentence;
}
