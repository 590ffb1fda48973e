// Every species in order, whether it has been met or not.
#include "client/model/trainers/bestiary.h"
#include "client/model/catalog/catalog.h"
#include "client/model/trainers/creature_menus.h"
#include "client/model/trainers/trainer.h"
#include "client/model/world/valley.h"
#include "client/screens/hour.h"
#include "client/screens/list.h"
#include "client/screens/species_view.h"
#include "client/text/creatures.h"
#include "client/text/valley.h"
#include "client/ui/pictures.h"
#include "client/ui/widgets.h"
#include "common/base/number.h"

enum {
    LIST_WIDTH = 21,
    FIGURE_X = 22,
    FACTS_X = 52,
    FACTS_WIDTH = SCREEN_WIDTH - FACTS_X,
    TEXT_WIDTH = SCREEN_WIDTH - FIGURE_X - 1
};

static void select_row(App *app, int index) {
    bestiary_move(app->client, index);
}

static void move(App *app, int change) {
    select_row(app, client_bestiary_cursor(app->client)->index + change);
}

static void ask_where(App *app, int unused) {
    popup_show(app, bestiary_jump_menu, NULL);
}

static void turn_colouring(App *app, int unused) {
    client_bestiary_cursor(app->client)->shows_moonlit = !client_bestiary_cursor(app->client)->shows_moonlit;
}

static void show_on_map(App *app, int unused) {
    const Bestiary *bestiary = &client_catalog(app->client)->bestiary;
    int index = client_bestiary_cursor(app->client)->index;
    valley_show_species(app->client, index < bestiary->species_count ? bestiary->species[index].number : 0);
}

static void draw_row(App *app, Canvas *canvas, ListRow row, const void *unused) {
    const SpeciesSummary *species = &client_catalog(app->client)->bestiary.species[row.index];
    const char *mark = species->seen ? "○" : " ";
    canvas_text(canvas, 1, row.rect.y, 1, row_style(row, INK(COLOUR_LAMP)), species->caught ? "●" : mark);
    canvas_text(canvas, 2, row.rect.y, 1, row_style(row, INK(COLOUR_MOON)), species->moonlit ? MARK_OF_MOONLIT : "");
    canvas_print(canvas, 3, row.rect.y, row.rect.width - 3,
                 row_style(row, INK(species->seen ? COLOUR_TEXT : COLOUR_DIM)), "%03d %s", species->number,
                 species->name);
}

static void draw_base_values(Canvas *canvas, int y, const SpeciesView *view) {
    const struct {
        const char *label;
        int value;
    } values[] = {{TEXT_HP, view->base.hp},
                  {TEXT_ATTACK, view->base.attack},
                  {TEXT_DEFENSE, view->base.defense},
                  {TEXT_SPEED, view->speed},
                  {TEXT_CATCH, view->catch_rate}};
    for (int i = 0, x = FIGURE_X; i < COUNT_OF(values); i++) {
        x = canvas_text(canvas, x, y, TEXT_WIDTH, INK(COLOUR_DIM), values[i].label);
        x = canvas_print(canvas, x + 1, y, TEXT_WIDTH, BOLD_INK(COLOUR_TEXT), "%d", values[i].value) + 2;
    }
}

static void draw_family(Canvas *canvas, int y, const SpeciesView *view) {
    canvas_text(canvas, FACTS_X, y, FACTS_WIDTH, INK(COLOUR_DIM), view->family_count > 1 ? "" : TEXT_IT_HAS_NO_KIN);
    for (int i = 0; i < view->family_count && view->family_count > 1; i++) {
        const StageView *stage = &view->family[i];
        Style style = stage->number == view->number ? BOLD_INK(COLOUR_LAMP) : INK(COLOUR_TEXT);
        int x = canvas_print(canvas, FACTS_X, y + i, 15, style, "%s %s", i > 0 ? "→" : " ", stage->name) + 1;
        if (i > 0) {
            canvas_print(canvas, x, y + i, SCREEN_WIDTH - x, INK(COLOUR_DIM),
                         stage->at_level > 0 ? TEXT_AT_LEVEL : TEXT_BY_FRIENDSHIP, stage->at_level);
        }
    }
}

// A tall screen has room for both faces.
static void draw_faces(const App *app, Canvas *canvas, const SpeciesView *view) {
    enum { TOP = 15, ROWS = 8 };
    bool is_tall = canvas->frame.height > TOP + 2 * ROWS + 1;
    if (is_tall || app->state.shows_kits) {
        draw_kit(canvas, (Rect){FIGURE_X, is_tall ? TOP + ROWS + 1 : TOP, TEXT_WIDTH + 1, ROWS}, view, true);
    }
    if (is_tall || !app->state.shows_kits) {
        draw_paragraph(canvas, (Rect){FIGURE_X, TOP, TEXT_WIDTH, 4}, INK(COLOUR_TEXT), view->lore);
        draw_attack(canvas, (Rect){FIGURE_X, TOP + 4, TEXT_WIDTH + 1, 2}, false, &view->normal);
        draw_attack(canvas, (Rect){FIGURE_X, TOP + 6, TEXT_WIDTH + 1, 2}, true, &view->special);
    }
}

static void draw_entry(const App *app, Canvas *canvas, const KnownSpecies *known, bool is_moonlit) {
    const SpeciesView *view = &known->view;
    draw_landscape(canvas, (Rect){FIGURE_X - 1, 1, FIGURE_WIDTH_MAX + 2, FIGURE_ROWS}, 1, plain_landscape(app->client));
    draw_figure(canvas, (Rect){FIGURE_X, 1, FIGURE_WIDTH_MAX, FIGURE_ROWS}, known_figure(known, is_moonlit), (Pose){0});
    draw_moonlit_tag(canvas, (Rect){FIGURE_X - 1, 1, FIGURE_WIDTH_MAX, FIGURE_ROWS}, is_moonlit);
    canvas_text(canvas, FACTS_X, 1, FACTS_WIDTH, BOLD_INK(COLOUR_LAMP), view->name);
    draw_flush_right(canvas, SCREEN_WIDTH - 1, 1, INK(COLOUR_DIM), word_weight(view).text);
    draw_types(canvas, (Rect){FACTS_X, 2, FACTS_WIDTH, 1}, 0, view->types, view->types_count);
    canvas_text(canvas, FACTS_X, 3, FACTS_WIDTH, INK(COLOUR_DIM), TEXT_WEAK_TO);
    draw_types(canvas, (Rect){FACTS_X, 3, FACTS_WIDTH, 3}, 8, view->weaknesses, view->weaknesses_count);
    for (int i = 0; i < view->habitats_count; i++) {
        canvas_text(canvas, FACTS_X, 6 + i, FACTS_WIDTH, INK(COLOUR_DIM), i == 0 ? TEXT_AT : "");
        canvas_text(canvas, FACTS_X + 3, 6 + i, FACTS_WIDTH - 3, INK(COLOUR_MOON), view->habitats[i]);
    }
    int x = draw_trait_tag(canvas, (Rect){FACTS_X, 6 + HABITATS_MAX, FACTS_WIDTH, 1}, view);
    canvas_print(canvas, x, 6 + HABITATS_MAX, SCREEN_WIDTH - x, (Style){COLOUR_NIGHT, COLOUR_DIM, HIGHLIGHT}, " %s ",
                 temper_text(view->temper)->name);
    draw_family(canvas, 7 + HABITATS_MAX, view);
    draw_base_values(canvas, 14, view);
    draw_faces(app, canvas, view);
}

static void draw_bestiary(App *app, Canvas *canvas) {
    const Client *client = app->client;
    const Bestiary *bestiary = &client_catalog(client)->bestiary;
    int cursor = int_min(client_bestiary_cursor(client)->index, bestiary->species_count - 1);
    char counts[96];
    text_format(counts, sizeof counts, TEXT_BESTIARY_COUNTS, client_trainer(client)->caught,
                client_trainer(client)->seen, bestiary->species_count);
    if (bestiary_count_moonlit(client) > 0) {
        text_append(counts, sizeof counts, TEXT_MOONLIT_COUNT, bestiary_count_moonlit(client));
    }
    draw_heading(canvas, TEXT_BESTIARY, cursor >= 0 ? counts : "");
    if (cursor < 0) {
        return;
    }
    draw_list(app, canvas,
              &(List){.rect = list_rect(canvas, 1, LIST_WIDTH),
                      .count = bestiary->species_count,
                      .cursor = cursor,
                      .draw_row = draw_row,
                      .on_click = select_row});
    const KnownSpecies *known = catalog_species(client_catalog(client), bestiary->species[cursor].number);
    if (known) {
        draw_entry(app, canvas, known,
                   bestiary->species[cursor].moonlit && client_bestiary_cursor(client)->shows_moonlit);
    }
}

static KeyTable bestiary_keys(const App *app) {
    static const Binding rows[] = {
        {{'/'}, {ask_where}, IN_FOOTER, "/", LEGEND_GO_TO},
        KIT_KEY(IN_FOOTER),
        {{'f'}, {show_on_map}, IN_FOOTER, "f", LEGEND_MAP},
        {{'c'}, {command_turn_to, STAGE_COLLECTION}, IN_FOOTER, "c", LEGEND_COLLECTION},
        LIST_KEYS(move),
        {{PRESS_ESCAPE, 'q', 'b'}, {command_turn_to, STAGE_WORLD}, IN_FOOTER, "Esc", LEGEND_BACK},
    };
    static const Binding moonlit[] = {{{'m'}, {turn_colouring}, IN_FOOTER, "m", TEXT_MOONLIT}};
    KeyTable table = KEY_TABLE(rows);
    keys_add(&table, moonlit, bestiary_count_moonlit(app->client) > 0);
    return table;
}

const Screen bestiary_screen = {
    .help = HELP_BESTIARY,
    .extent = EXTENT_TALL,
    .draw = draw_bestiary,
    .keys = bestiary_keys,
};
