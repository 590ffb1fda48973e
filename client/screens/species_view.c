#include "client/screens/species_view.h"

#include "client/model/catalog/catalog.h"
#include "client/text/creatures.h"
#include "client/ui/widgets.h"

const Figure *species_figure(const Client *client, int number) {
    const KnownSpecies *known = catalog_species(client_catalog(client), number);
    return known ? &known->figure : NULL;
}

void draw_attack(Canvas *canvas, Rect rect, bool is_special, const AttackView *attack) {
    Sentence heading = word_attack_heading(attack, is_special);
    char whole[sizeof heading + SENTENCE_BYTES_MAX];

    text_format(whole, sizeof whole, "%s%s%s", heading.text, rect.height > 2 ? "\n" : " ", attack->description);
    draw_paragraph(canvas, rect, INK(COLOUR_DIM), whole);
    canvas_text(canvas, rect.x, rect.y, rect.width, INK(colour_of_type(attack->type)), heading.text);
}
