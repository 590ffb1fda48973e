#include "client/text/picking.h"

#include "client/text/creatures.h"

const char *pick_label(int place) {
    static const char *const labels[PARTY_MAX] = {"lead", "2nd", "3rd", "4th"};
    return labels[place];
}

Sentence word_shown_species(const ShownSpecies *species) {
    if (species->name[0] == '\0') {
        return say(TEXT_UNNAMED_SPECIES, species->number);
    }
    return say("%s (%s)", species->name, word_types(species->types, species->types_count).text);
}
