#include "client/screens/species_view.h"

#include "client/model/catalog/catalog.h"
#include "client/text/creatures.h"
#include "client/ui/widgets.h"

const Figure *species_figure(const Client *client, int number, bool is_moonlit) {
    return known_figure(catalog_species(client_catalog(client), number), is_moonlit);
}

void draw_moonlit_tag(Canvas *canvas, Rect figure, bool is_moonlit) {
    canvas_text(canvas, figure.x, figure.y + figure.height - 1, figure.width,
                (Style){COLOUR_NIGHT, COLOUR_MOON, HIGHLIGHT}, is_moonlit ? " " TEXT_MOONLIT_TAG " " : "");
}

// A heading in its own colour, which the text follows on the same row or the next. Returns the rows that it took.
static int draw_headed(Canvas *canvas, Rect rect, Sentence heading, Colour colour, const char *between, Style style,
                       const char *text) {
    char whole[2 * sizeof heading + SENTENCE_BYTES_MAX];
    text_format(whole, sizeof whole, "%s%s%s", heading.text, between, text);
    int rows = draw_paragraph(canvas, rect, style, whole);
    if (rows > 0) {
        canvas_text(canvas, rect.x, rect.y, rect.width, INK(colour), heading.text);
    }
    return rows;
}

void draw_attack(Canvas *canvas, Rect rect, bool is_special, const AttackView *attack) {
    Sentence heading = word_attack_heading(attack, is_special);
    int end = rect.x + text_columns(heading.text) + 1;
    bool is_own_row = rect.height != 2;
    draw_headed(canvas, rect, heading, colour_of_type(attack->type),
                is_own_row && attack->description[0] != '\0' ? "\n" : " ", INK(COLOUR_DIM), attack->description);
    if (is_own_row && end + text_columns(effect_text(attack->effect)->name) <= rect.x + rect.width) {
        canvas_text(canvas, end, rect.y, rect.width, INK(COLOUR_MOON), effect_text(attack->effect)->name);
    }
}

static void take_rows(Rect *rect, int rows) {
    rect->y += rows;
    rect->height -= rows;
}

void draw_kit(Canvas *canvas, Rect rect, const SpeciesView *species, bool with_temper) {
    enum { NARROW = 50 }; // below this, a rule starts on its own row
    for (int is_special = 0; is_special <= 1; is_special++) {
        const AttackView *attack = is_special ? &species->special : &species->normal;
        Sentence rule = word_effect(attack);
        bool has_rule = rule.text[0] != '\0';
        take_rows(&rect, draw_headed(canvas, rect, word_attack_heading(attack, is_special),
                                     colour_of_type(attack->type), rect.width < NARROW ? "\n" : " ",
                                     INK(has_rule ? COLOUR_TEXT : COLOUR_DIM), has_rule ? rule.text : TEXT_NO_EFFECT));
    }
    take_rows(&rect, species->has_trait ? draw_headed(canvas, rect, say("%s:", species->trait.name), COLOUR_GOOD, " ",
                                                      INK(COLOUR_TEXT), species->trait.description)
                                        : draw_paragraph(canvas, rect, INK(COLOUR_DIM), TEXT_NO_TRAIT));
    if (with_temper) {
        const KitText *temper = temper_text(species->temper);
        draw_headed(canvas, rect, say("%s:", temper->name), COLOUR_MOON, " ", INK(COLOUR_TEXT), temper->description);
    }
}

void command_turn_card(App *app, int unused) {
    app->state.shows_kits = !app->state.shows_kits;
}

int draw_trait_tag(Canvas *canvas, Rect row, const SpeciesView *species) {
    return species->has_trait
               ? canvas_print(canvas, row.x, row.y, row.width, (Style){COLOUR_NIGHT, COLOUR_GOOD, HIGHLIGHT}, " %s ",
                              species->trait.name) +
                     1
               : row.x;
}
