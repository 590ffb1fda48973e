// Every species in order, whether it has been met or not.
#include "client/screens/screens.h"

#include "client/screens/list.h"
#include "client/ui/question_wording.h"
#include "common/base/memory.h"
#include "common/base/number.h"

#include <string.h>

enum {
    LIST_WIDTH = 21,
    FIGURE_X = 22,
    FACTS_X = 52,
    FACTS_WIDTH = SCREEN_WIDTH - FACTS_X,
    TEXT_WIDTH = SCREEN_WIDTH - FIGURE_X - 1
};

const Figure *species_figure(const Client *client, int number) {
    const KnownSpecies *known = catalog_species(&client->catalog, number);
    return known ? &known->figure : NULL;
}

void draw_attack(Canvas *canvas, Rect rect, const char *kind, const AttackView *attack) {
    char heading[2 * NAME_SIZE];
    char whole[sizeof heading + SENTENCE_BYTES_MAX];
    text_format(heading, sizeof heading, "%s (%s%s %d)", attack->name, kind, words_at(&type_words, (int)attack->type),
                attack->power);
    text_format(whole, sizeof whole, "%s%s%s", heading, rect.height > 2 ? "\n" : " ", attack->description);
    draw_paragraph(canvas, rect, INK(COLOUR_DIM), whole);
    canvas_text(canvas, rect.x, rect.y, rect.width, INK(colour_of_type(attack->type)), heading);
}

static void select_row(App *app, int index) {
    flow_move_in_bestiary(app->client, index);
}

static void move(App *app, int change) {
    select_row(app, app->client->flow.bestiary_cursor + change);
}

static void jump(App *app, const char *typed) {
    const Bestiary *bestiary = &app->client->catalog.bestiary;
    char wanted[TEXT_FIELD_SIZE];
    int64_t number = 0;
    text_fold(wanted, sizeof wanted, typed);
    text_to_integer(wanted, 1, SPECIES_NUMBER_MAX, &number);
    for (int i = 0; i < bestiary->species_count; i++) {
        char name[NAME_SIZE];
        text_fold(name, sizeof name, bestiary->species[i].name);
        if (bestiary->species[i].number == number || strstr(name, wanted)) {
            select_row(app, i);
            return;
        }
    }
    client_toast(app->client, ADVICE_ON_UNKNOWN_SPECIES);
}

static void ask_where(App *app, int unused) {
    popup_open(app, "Go to a name or a number")->on_submit = jump;
}

static void draw_row(App *app, Canvas *canvas, ListRow row, const void *unused) {
    const SpeciesSummary *species = &app->client->catalog.bestiary.species[row.index];
    const char *mark = species->seen ? "○" : " ";
    canvas_text(canvas, 1, row.rect.y, 1, row_style(row, INK(COLOUR_LAMP)), species->caught ? "●" : mark);
    canvas_print(canvas, 3, row.rect.y, row.rect.width - 3,
                 row_style(row, INK(species->seen ? COLOUR_TEXT : COLOUR_DIM)), "%03d %s", species->number,
                 species->name);
}

static void draw_base_values(Canvas *canvas, int y, const SpeciesView *view) {
    const struct {
        const char *label;
        int value;
    } values[] = {{"HP", view->base.hp},
                  {"Attack", view->base.attack},
                  {"Defense", view->base.defense},
                  {"Speed", view->speed},
                  {"Catch", view->catch_rate}};
    for (int i = 0, x = FIGURE_X; i < COUNT_OF(values); i++) {
        x = canvas_text(canvas, x, y, TEXT_WIDTH, INK(COLOUR_DIM), values[i].label);
        x = canvas_print(canvas, x + 1, y, TEXT_WIDTH, BOLD_INK(COLOUR_TEXT), "%d", values[i].value) + 2;
    }
}

static void draw_family(Canvas *canvas, int y, const SpeciesView *view) {
    canvas_text(canvas, FACTS_X, y, FACTS_WIDTH, INK(COLOUR_DIM), view->family_count > 1 ? "Family" : "It has no kin.");
    for (int i = 0; i < view->family_count && view->family_count > 1; i++) {
        const StageView *stage = &view->family[i];
        Style style = stage->number == view->number ? BOLD_INK(COLOUR_LAMP) : INK(COLOUR_TEXT);
        int x = canvas_print(canvas, FACTS_X, y + 1 + i, 15, style, "%s %s", i > 0 ? "→" : " ", stage->name) + 1;
        if (i > 0) {
            canvas_print(canvas, x, y + 1 + i, SCREEN_WIDTH - x, INK(COLOUR_DIM),
                         stage->at_level > 0 ? "at level %d" : "by friendship", stage->at_level);
        }
    }
}

static void draw_entry(Canvas *canvas, const KnownSpecies *known) {
    const SpeciesView *view = &known->view;
    draw_dusk(canvas, (Rect){FIGURE_X - 1, 1, FIGURE_WIDTH_MAX + 2, FIGURE_ROWS}, 1);
    draw_figure(canvas, (Rect){FIGURE_X, 1, FIGURE_WIDTH_MAX, FIGURE_ROWS}, &known->figure, (Pose){0});
    canvas_text(canvas, FACTS_X, 1, FACTS_WIDTH, BOLD_INK(COLOUR_LAMP), view->name);
    draw_flush_right(canvas, SCREEN_WIDTH - 1, 1, INK(COLOUR_DIM),
                     say("%d.%d kg", view->weight_kg / 10, view->weight_kg % 10).text);
    draw_types(canvas, (Rect){FACTS_X, 2, FACTS_WIDTH, 1}, 0, view->types, view->types_count);
    canvas_text(canvas, FACTS_X, 3, FACTS_WIDTH, INK(COLOUR_DIM), "Weak to");
    draw_types(canvas, (Rect){FACTS_X, 3, FACTS_WIDTH, 3}, 8, view->weaknesses, view->weaknesses_count);
    for (int i = 0; i < view->habitats_count; i++) {
        canvas_text(canvas, FACTS_X, 6 + i, FACTS_WIDTH, INK(COLOUR_DIM), i == 0 ? "At" : "");
        canvas_text(canvas, FACTS_X + 3, 6 + i, FACTS_WIDTH - 3, INK(COLOUR_MOON), view->habitats[i]);
    }
    draw_family(canvas, 6 + HABITATS_MAX, view);
    draw_base_values(canvas, 14, view);
    draw_paragraph(canvas, (Rect){FIGURE_X, 15, TEXT_WIDTH, 4}, INK(COLOUR_TEXT), view->lore);
    draw_attack(canvas, (Rect){FIGURE_X, 19, TEXT_WIDTH + 1, 2}, "", &view->normal);
    draw_attack(canvas, (Rect){FIGURE_X, 21, TEXT_WIDTH + 1, 2}, "special, ", &view->special);
}

static void draw_bestiary(App *app, Canvas *canvas) {
    const Client *client = app->client;
    const Bestiary *bestiary = &client->catalog.bestiary;
    int cursor = int_min(client->flow.bestiary_cursor, bestiary->species_count - 1);
    char counts[96];
    text_format(counts, sizeof counts, "● %d caught  ○ %d seen  of %d", client->trainer.caught, client->trainer.seen,
                bestiary->species_count);
    draw_heading(canvas, "Bestiary", cursor >= 0 ? counts : "");
    if (cursor < 0) {
        return;
    }
    draw_list(app, canvas,
              &(List){.rect = list_rect(canvas, 1, LIST_WIDTH),
                      .count = bestiary->species_count,
                      .cursor = cursor,
                      .draw_row = draw_row,
                      .on_click = select_row});
    const KnownSpecies *known = catalog_species(&client->catalog, bestiary->species[cursor].number);
    if (known) {
        draw_entry(canvas, known);
    }
}

static KeyTable bestiary_keys(const App *app) {
    static const Binding rows[] = {
        {{'/'}, {ask_where}, IN_FOOTER, "/", "go to"},
        {{'c'}, {command_turn_to, PAGE_COLLECTION}, IN_FOOTER, "c", "collection"},
        LIST_KEYS(move),
        {{PRESS_ESCAPE, 'q', 'b'}, {command_turn_to, PAGE_MAP}, IN_FOOTER, "Esc", "back"},
    };
    return KEY_TABLE(rows);
}

const Screen bestiary_screen = {
    .help = "Every species in the valley. ● marks those that you have caught, and ○ those that you have only seen.\n"
            "The numbers beside each are its base values. The higher its catch rate, up to 255, the easier it is to "
            "catch.",
    .extent = EXTENT_TALL,
    .draw = draw_bestiary,
    .keys = bestiary_keys,
};
