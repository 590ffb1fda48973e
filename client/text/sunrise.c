#include "client/text/sunrise.h"

RowWords word_companion(const CreatureView *creature, const SpeciesView *species) {
    bool has_nickname = species && !text_equal(species->name, creature->name);
    return (RowWords){say("%s", creature->name), has_nickname ? say("%s", species->name) : (Sentence){""}};
}

Sentence word_journey(const TrainerView *trainer) {
    return say("You met %d species on the way, and made friends with %d.", (int)trainer->seen, (int)trainer->caught);
}
