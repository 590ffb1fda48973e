// Every creature that the player owns: a list to search, filter and sort, and the chosen one in full.
#include "client/screens/collection.h"

#include "client/model/catalog/catalog.h"
#include "client/model/trainers/collection.h"
#include "client/model/trainers/trainer.h"
#include "client/screens/hour.h"
#include "client/screens/species_view.h"
#include "client/ui/pictures.h"
#include "client/ui/widgets.h"
#include "common/base/number.h"

enum { LIST_Y = 4, LIST_WIDTH = 35, WEAKNESSES_Y = 15, LORE_ROWS = 6 };
enum { CARD_X = 36, CARD_WIDTH = SCREEN_WIDTH - CARD_X - 1, VALUES_X = 65, VALUES_WIDTH = SCREEN_WIDTH - VALUES_X - 1 };

static void select_row(App *app, int index) {
    browser_move(app->client, index);
}

void collection_move(App *app, int change) {
    select_row(app, client_browser(app->client)->cursor + change);
}

void collection_set_typing(App *app, int is_typing) {
    app->state.is_typing = is_typing != 0;
}

void collection_search(App *app) {
    browser_set_search(app->client, app->state.fields[0].text);
}

static void clear_search(App *app, int unused) {
    app->state.is_typing = false;
    text_field_set(&app->state.fields[0], "");
    collection_search(app);
}

void collection_show_all(App *app, int unused) {
    clear_search(app, 0);
    browser_set_query(app->client, (CollectionQuery){.sort = client_browser(app->client)->query.sort});
}

void collection_ask_order(App *app, int unused) {
    popup_show(app, order_menu, NULL);
}

void collection_ask_filter(App *app, int filter) {
    popup_show(app, filter_menu, &(MenuRow){.value = filter});
}

static void ask_what(App *app, int unused) {
    const CreatureView *creature = browser_row(client_browser(app->client), client_browser(app->client)->cursor);
    if (creature) {
        popup_show(app, creature_menu, &(MenuRow){.value = creature->id});
    }
}

void collection_show(App *app) {
    text_field_set(&app->state.fields[0], client_browser(app->client)->search);
}

static void draw_query(App *app, Canvas *canvas, const char *title) {
    const CollectionQuery *query = &client_browser(app->client)->query;
    Rect field = {8, 1, LIST_WIDTH - 10, 1};
    canvas_text(canvas, 1, 1, 6, INK(COLOUR_DIM), TEXT_SEARCH);
    text_field_draw(&app->state.fields[0], canvas, field, app->state.is_typing);
    app_add_hotspot(app, field, (Command){collection_set_typing, true});
    const Browser *browser = client_browser(app->client);
    int owned = browser->owner[0] == '\0' ? client_trainer(app->client)->owned : -1;
    draw_heading(canvas, title,
                 browser->has_page ? word_collection_heading(query, browser->page.total, owned).text : "");
}

// The second column follows the order, so that a sorted list shows what it is sorted by.
static int sorted_value(const CreatureView *creature, Order order, const char **label) {
    switch (order) {
    case ORDER_SPEED: *label = TEXT_SPD; return creature->speed;
    case ORDER_ATTACK: *label = TEXT_ATK; return creature->attack;
    case ORDER_DEFENSE: *label = TEXT_DEF; return creature->defense;
    default: *label = TEXT_LV; return creature->level;
    }
}

static void draw_row(App *app, Canvas *canvas, ListRow row, const void *unused) {
    const Browser *browser = client_browser(app->client);
    const CreatureView *creature = browser_row(browser, row.index);
    Style style = row_style(row, INK(creature->hp > 0 ? COLOUR_TEXT : COLOUR_FAINT));
    int slot = party_slot(app->client, creature->id);
    int y = row.rect.y;
    const char *label = NULL;
    canvas_rune(canvas, 1, y, slot >= 0 ? '1' + slot : ' ', row_style(row, BOLD_INK(COLOUR_LAMP)));
    canvas_text(canvas, 2, y, 1, row_style(row, INK(COLOUR_MOON)), creature->moonlit ? MARK_OF_MOONLIT : "");
    canvas_text(canvas, 3, y, 16, style, creature->name);
    canvas_print(canvas, 19, y, 14, style, "%4d %4d %4d", sorted_value(creature, browser->query.sort, &label),
                 creature->cp, creature->hp);
    canvas_text(canvas, 33, y, 1, row_style(row, INK(COLOUR_GOOD)), creature->grows_into != 0 ? "↑" : "");
}

static void draw_creatures(App *app, Canvas *canvas) {
    const Browser *browser = client_browser(app->client);
    const char *if_empty =
        browser->owner[0] == '\0' ? TEXT_NONE_OF_YOUR_CREATURES_MATCH : TEXT_NONE_OF_THEIR_CREATURES_MATCH;
    const char *label = NULL;
    sorted_value(&(CreatureView){0}, browser->query.sort, &label);
    canvas_print(canvas, 3, LIST_Y - 1, LIST_WIDTH, INK(COLOUR_DIM), "%-16s%4s %4s %4s", TEXT_NAME, label, TEXT_CP,
                 TEXT_HP);
    draw_scrollbar(canvas, (Rect){LIST_WIDTH - 1, 1, 1, canvas->frame.height - 2}, 0, 0);
    draw_list(app, canvas,
              &(List){.rect = list_rect(canvas, LIST_Y, LIST_WIDTH),
                      .count = int_min(browser->page.total, VALUE_MAX),
                      .cursor = browser->cursor,
                      .is_paged = true,
                      .page_offset = browser->page_offset,
                      .page_count = browser->page.creatures_count,
                      .if_empty = browser->has_page ? if_empty : NULL,
                      .draw_row = draw_row,
                      .on_click = select_row});
}

static void draw_value(Canvas *canvas, int y, const char *label, int value, int out_of) {
    char text[32];
    text_format(text, sizeof text, out_of > 0 ? "%d/%d" : "%d", value, out_of);
    canvas_text(canvas, VALUES_X, y, VALUES_WIDTH, INK(COLOUR_DIM), label);
    draw_flush_right(canvas, VALUES_X + VALUES_WIDTH, y, INK(COLOUR_TEXT), text);
}

static void draw_values(Canvas *canvas, const CreatureView *creature, const SpeciesView *species) {
    draw_value(canvas, 4, TEXT_LEVEL, creature->level, 0);
    draw_value(canvas, 5, TEXT_EXP, creature->experience, creature->experience_needed);
    draw_value(canvas, 6, TEXT_CP, creature->cp, 0);
    draw_value(canvas, 7, TEXT_HP, creature->hp, creature->max_hp);
    draw_value(canvas, 8, TEXT_ATTACK, creature->attack, 0);
    draw_value(canvas, 9, TEXT_DEFENSE, creature->defense, 0);
    draw_value(canvas, 10, TEXT_SPEED, creature->speed, 0);
    draw_value(canvas, 11, TEXT_FRIENDSHIP, creature->friendship, 0);
    draw_value(canvas, 12, TEXT_TALENT, creature->talent.hp + creature->talent.attack + creature->talent.defense,
               3 * TALENT_MAX);
    draw_value(canvas, 13, TEXT_CATCH, species->catch_rate, 0);

    draw_flush_right(canvas, VALUES_X + VALUES_WIDTH, 14, INK(COLOUR_TEXT), word_weight(species).text);
}

// If the weaknesses spill onto its row, it follows them, in as many words as fit.
static void draw_catcher(Canvas *canvas, Rect after_weaknesses, const char *name) {
    const Sentence wordings[] = {say(TEXT_FIRST_CAUGHT_BY, name), say(TEXT_CAUGHT_BY, name),
                                 say(TEXT_FROM_CATCHER, name)};
    Rect row = {CARD_X, WEAKNESSES_Y + 1, CARD_WIDTH, 1};
    if (after_weaknesses.y == row.y) {
        row = (Rect){after_weaknesses.x + 1, row.y, after_weaknesses.width, 1};
    }
    int i = 0;
    while (i < COUNT_OF(wordings) - 1 && text_columns(wordings[i].text) > row.width) {
        i++;
    }
    canvas_text(canvas, row.x, row.y, row.width, INK(COLOUR_MOON), wordings[i].text);
}

// The footer has no room for it.
static void draw_turning_key(App *app, Canvas *canvas) {
    enum { RIGHT = CARD_X + FIGURE_WIDTH_MAX };
    Sentence key = with_keys(app, app->state.shows_kits ? TEXT_TAB_FOR_LORE : TEXT_TAB_FOR_KIT);
    int x = draw_flush_right(canvas, RIGHT, 2, (Style){COLOUR_LAMP, COLOUR_PANEL, PLAIN}, key.text);
    app_add_hotspot(app, (Rect){x, 2, RIGHT - x, 1}, (Command){command_turn_card});
}

static void draw_card(App *app, Canvas *canvas, const CreatureView *creature) {
    const Client *client = app->client;
    const KnownSpecies *known = catalog_species(client_catalog(client), creature->species);
    int x = canvas_text(canvas, CARD_X, 1, NAME_COLUMNS, BOLD_INK(COLOUR_LAMP), creature->name) + 1;
    if (!known) {
        return;
    }
    const SpeciesView *species = &known->view;
    canvas_print(canvas, x, 1, SCREEN_WIDTH - x, INK(COLOUR_DIM), "%s %s", gender_label(creature->gender),
                 text_equal(creature->name, species->name) ? "" : species->name);
    draw_landscape(canvas, (Rect){CARD_X - 1, 2, FIGURE_WIDTH_MAX + 1, FIGURE_ROWS}, 1, plain_landscape(app->client));
    draw_figure(canvas, (Rect){CARD_X, 2, FIGURE_WIDTH_MAX, FIGURE_ROWS}, known_figure(known, creature->moonlit),
                (Pose){0});
    draw_moonlit_tag(canvas, (Rect){CARD_X - 1, 2, FIGURE_WIDTH_MAX, FIGURE_ROWS}, creature->moonlit);
    draw_types(canvas, (Rect){VALUES_X, 2, VALUES_WIDTH, 2}, 0, species->types, species->types_count);
    draw_values(canvas, creature, species);
    draw_trait_tag(canvas, (Rect){CARD_X, 2, FIGURE_WIDTH_MAX, 1}, species);
    draw_turning_key(app, canvas);
    if (canvas->frame.height > SCREEN_HEIGHT + LORE_ROWS) {
        draw_paragraph(canvas, (Rect){CARD_X, SCREEN_HEIGHT, CARD_WIDTH, LORE_ROWS}, INK(COLOUR_TEXT), species->lore);
    }
    if (app->state.shows_kits) {
        draw_kit(canvas, (Rect){CARD_X, WEAKNESSES_Y, CARD_WIDTH + 1, SCREEN_HEIGHT - 1 - WEAKNESSES_Y}, species,
                 false);
        return;
    }
    canvas_text(canvas, CARD_X, WEAKNESSES_Y, CARD_WIDTH, INK(COLOUR_DIM), TEXT_WEAK_TO);
    Rect rest = draw_types(canvas, (Rect){CARD_X, WEAKNESSES_Y, CARD_WIDTH, 2}, 8, species->weaknesses,
                           species->weaknesses_count);
    if (creature->caught_by) {
        draw_catcher(canvas, rest, creature->caught_by);
    }
    draw_attack(canvas, (Rect){CARD_X, 17, CARD_WIDTH, 3}, false, &species->normal);
    draw_attack(canvas, (Rect){CARD_X, 20, CARD_WIDTH, 3}, true, &species->special);
}

void collection_draw(App *app, Canvas *canvas, const char *title) {
    const Browser *browser = client_browser(app->client);
    draw_query(app, canvas, title);
    draw_creatures(app, canvas);
    if (browser_row(browser, browser->cursor)) {
        draw_card(app, canvas, browser_row(browser, browser->cursor));
    }
}

static void draw_collection(App *app, Canvas *canvas) {
    collection_draw(app, canvas, TEXT_COLLECTION);
}

KeyTable collection_keys_or(const App *app, KeyTable browsing) {
    static const Binding searching[] = {
        LIST_KEYS(collection_move),
        {{PRESS_ENTER, PRESS_TAB}, {collection_set_typing, false}, IN_FOOTER, "Enter", LEGEND_KEEP_THIS_SEARCH},
        {{PRESS_ESCAPE}, {clear_search}, IN_FOOTER, "Esc", LEGEND_CLEAR_IT},
    };
    return app->state.is_typing ? KEY_TABLE(searching) : browsing;
}

static KeyTable collection_keys(const App *app) {
    static const Binding rows[] = {
        {{PRESS_ENTER, ' '}, {ask_what}, IN_FOOTER, "Enter", LEGEND_ACT},
        BROWSING_KEYS,
        {{'b'}, {command_turn_to, STAGE_BESTIARY}, IN_HELP, "b", LEGEND_BESTIARY},
        {{PRESS_ESCAPE, 'q', 'c'}, {command_turn_to, STAGE_WORLD}, IN_FOOTER, "Esc", LEGEND_BACK},
    };
    return collection_keys_or(app, KEY_TABLE(rows));
}

TextField *collection_field(App *app) {
    return app->state.is_typing ? &app->state.fields[0] : NULL;
}

const Screen collection_screen = {
    .help = HELP_COLLECTION,
    .extent = EXTENT_TALL,
    .draw = draw_collection,
    .keys = collection_keys,
    .field = collection_field,
    .on_edit = collection_search,
    .on_show = collection_show,
};
