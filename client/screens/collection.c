// Every creature that the player owns: a list to search, filter and sort, and the chosen one in full.
#include "client/screens/collection.h"

#include "client/screens/list.h"
#include "common/base/memory.h"
#include "common/base/number.h"

enum { LIST_Y = 4, LIST_WIDTH = 35, WEAKNESSES_Y = 15, LORE_ROWS = 6 };
enum { CARD_X = 36, CARD_WIDTH = SCREEN_WIDTH - CARD_X - 1, VALUES_X = 65, VALUES_WIDTH = SCREEN_WIDTH - VALUES_X - 1 };

static void select_row(App *app, int index) {
    browser_move(app->client, index);
}

void collection_move(App *app, int change) {
    select_row(app, app->client->browser.cursor + change);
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
    browser_set_query(app->client, (CollectionQuery){.sort = app->client->browser.query.sort});
}

void collection_show(App *app) {
    text_field_set(&app->state.fields[0], app->client->browser.search);
}

static void draw_query(App *app, Canvas *canvas, const char *title) {
    const CollectionQuery *query = &app->client->browser.query;
    Rect field = {8, 1, LIST_WIDTH - 10, 1};
    canvas_text(canvas, 1, 1, 6, INK(COLOUR_DIM), "Search");
    text_field_draw(&app->state.fields[0], canvas, field, app->state.is_typing);
    app_add_hotspot(app, field, (Command){collection_set_typing, true});
    char filters[96] = "";
    if (query->has_gender) {
        text_append(filters, sizeof filters, "%s, ", gender_label(query->gender));
    }
    if (query->has_type) {
        text_append(filters, sizeof filters, "%s, ", words_at(&type_words, (int)query->type));
    }
    if (query->has_weak_to) {
        text_append(filters, sizeof filters, "weak to %s, ", words_at(&type_words, (int)query->weak_to));
    }
    char summary[160];
    text_format(summary, sizeof summary, "%d", app->client->browser.page.total);
    if (app->client->browser.owner[0] == '\0') {
        text_append(summary, sizeof summary, " of %d", app->client->trainer.owned);
    } else {
        text_append(summary, sizeof summary, " listed");
    }
    text_append(summary, sizeof summary, ": %s%s%s", filters, order_label(query->sort),
                query->sort == ORDER_NAME ? "" : " first");
    draw_heading(canvas, title, app->client->browser.has_page ? summary : "");
}

// The second column follows the order, so that a sorted list shows what it is sorted by.
static int sorted_value(const CreatureView *creature, Order order, const char **label) {
    switch (order) {
    case ORDER_SPEED: *label = "Spd"; return creature->speed;
    case ORDER_ATTACK: *label = "Atk"; return creature->attack;
    case ORDER_DEFENSE: *label = "Def"; return creature->defense;
    default: *label = "Lv"; return creature->level;
    }
}

static void draw_row(App *app, Canvas *canvas, ListRow row, const void *unused) {
    const Browser *browser = &app->client->browser;
    const CreatureView *creature = browser_row(browser, row.index);
    Style style = row_style(row, INK(creature->hp > 0 ? COLOUR_TEXT : COLOUR_FAINT));
    int slot = party_slot(app->client, creature->id);
    int y = row.rect.y;
    const char *label = NULL;
    canvas_rune(canvas, 1, y, slot >= 0 ? '1' + slot : ' ', row_style(row, BOLD_INK(COLOUR_LAMP)));
    canvas_text(canvas, 3, y, 16, style, creature->name);
    canvas_print(canvas, 19, y, 14, style, "%4d %4d %4d", sorted_value(creature, browser->query.sort, &label),
                 creature->cp, creature->hp);
    canvas_text(canvas, 33, y, 1, row_style(row, INK(COLOUR_GOOD)), creature->grows_into != 0 ? "↑" : "");
}

static void draw_creatures(App *app, Canvas *canvas) {
    const Browser *browser = &app->client->browser;
    const char *if_empty = browser->owner[0] == '\0' ? "None of your creatures match.\nPress {a} to show all."
                                                     : "None of their creatures match.\nPress {a} to show all.";
    const char *label = NULL;
    sorted_value(&(CreatureView){0}, browser->query.sort, &label);
    canvas_print(canvas, 3, LIST_Y - 1, LIST_WIDTH, INK(COLOUR_DIM), "%-16s%4s %4s %4s", "Name", label, "CP", "HP");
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
    draw_value(canvas, 4, "Level", creature->level, 0);
    draw_value(canvas, 5, "Exp", creature->experience, creature->experience_needed);
    draw_value(canvas, 6, "CP", creature->cp, 0);
    draw_value(canvas, 7, "HP", creature->hp, creature->max_hp);
    draw_value(canvas, 8, "Attack", creature->attack, 0);
    draw_value(canvas, 9, "Defense", creature->defense, 0);
    draw_value(canvas, 10, "Speed", creature->speed, 0);
    draw_value(canvas, 11, "Friendship", creature->friendship, 0);
    draw_value(canvas, 12, "Talent", creature->talent.hp + creature->talent.attack + creature->talent.defense,
               3 * TALENT_MAX);
    draw_value(canvas, 13, "Catch", species->catch_rate, 0);
    char weight[32];
    text_format(weight, sizeof weight, "%d.%d kg", species->weight_kg / 10, species->weight_kg % 10);
    draw_flush_right(canvas, VALUES_X + VALUES_WIDTH, 14, INK(COLOUR_TEXT), weight);
}

// If the weaknesses spill onto its row, it follows them, in as many words as fit.
static void draw_catcher(Canvas *canvas, Rect after_weaknesses, const char *name) {
    static const char *const wordings[] = {"First caught by", "Caught by", "From"};
    Rect row = {CARD_X, WEAKNESSES_Y + 1, CARD_WIDTH, 1};
    if (after_weaknesses.y == row.y) {
        row = (Rect){after_weaknesses.x + 1, row.y, after_weaknesses.width, 1};
    }
    int i = 0;
    while (i < COUNT_OF(wordings) - 1 && text_columns(wordings[i]) + 1 + text_columns(name) > row.width) {
        i++;
    }
    canvas_print(canvas, row.x, row.y, row.width, INK(COLOUR_MOON), "%s %s", wordings[i], name);
}

static void draw_card(const Client *client, Canvas *canvas, const CreatureView *creature) {
    const KnownSpecies *known = catalog_species(&client->catalog, creature->species);
    int x = canvas_text(canvas, CARD_X, 1, NAME_COLUMNS, BOLD_INK(COLOUR_LAMP), creature->name) + 1;
    if (!known) {
        return;
    }
    const SpeciesView *species = &known->view;
    canvas_print(canvas, x, 1, SCREEN_WIDTH - x, INK(COLOUR_DIM), "%s %s", gender_label(creature->gender),
                 text_equal(creature->name, species->name) ? "" : species->name);
    draw_dusk(canvas, (Rect){CARD_X - 1, 2, FIGURE_WIDTH_MAX + 1, FIGURE_ROWS}, 1);
    draw_figure(canvas, (Rect){CARD_X, 2, FIGURE_WIDTH_MAX, FIGURE_ROWS}, &known->figure, (Pose){0});
    draw_types(canvas, (Rect){VALUES_X, 2, VALUES_WIDTH, 2}, 0, species->types, species->types_count);
    draw_values(canvas, creature, species);
    canvas_text(canvas, CARD_X, WEAKNESSES_Y, CARD_WIDTH, INK(COLOUR_DIM), "Weak to");
    Rect rest = draw_types(canvas, (Rect){CARD_X, WEAKNESSES_Y, CARD_WIDTH, 2}, 8, species->weaknesses,
                           species->weaknesses_count);
    if (creature->caught_by) {
        draw_catcher(canvas, rest, creature->caught_by);
    }
    draw_attack(canvas, (Rect){CARD_X, 17, CARD_WIDTH, 3}, "", &species->normal);
    draw_attack(canvas, (Rect){CARD_X, 20, CARD_WIDTH, 3}, "special, ", &species->special);
    if (canvas->frame.height > SCREEN_HEIGHT + LORE_ROWS) {
        draw_paragraph(canvas, (Rect){CARD_X, SCREEN_HEIGHT, CARD_WIDTH, LORE_ROWS}, INK(COLOUR_TEXT), species->lore);
    }
}

void collection_draw(App *app, Canvas *canvas, const char *title) {
    const Browser *browser = &app->client->browser;
    draw_query(app, canvas, title);
    draw_creatures(app, canvas);
    if (browser_row(browser, browser->cursor)) {
        draw_card(app->client, canvas, browser_row(browser, browser->cursor));
    }
}

static void draw_collection(App *app, Canvas *canvas) {
    collection_draw(app, canvas, "Collection");
}

KeyTable collection_keys_or(const App *app, KeyTable browsing) {
    static const Binding searching[] = {
        LIST_KEYS(collection_move),
        {{PRESS_ENTER, PRESS_TAB}, {collection_set_typing, false}, IN_FOOTER, "Enter", "keep this search"},
        {{PRESS_ESCAPE}, {clear_search}, IN_FOOTER, "Esc", "clear it"},
    };
    return app->state.is_typing ? KEY_TABLE(searching) : browsing;
}

static KeyTable collection_keys(const App *app) {
    static const Binding rows[] = {
        {{PRESS_ENTER, ' '}, {collection_ask_what}, IN_FOOTER, "Enter", "act"},
        BROWSING_KEYS,
        {{'b'}, {command_turn_to, PAGE_BESTIARY}, IN_HELP, "b", "bestiary"},
        {{PRESS_ESCAPE, 'q', 'c'}, {command_turn_to, PAGE_MAP}, IN_FOOTER, "Esc", "back"},
    };
    return collection_keys_or(app, KEY_TABLE(rows));
}

TextField *collection_field(App *app) {
    return app->state.is_typing ? &app->state.fields[0] : NULL;
}

const Screen collection_screen = {
    .help = "All your creatures. A number marks a place in your party, and the rest wait at the lodge. ↑ marks one "
            "that is ready to grow. CP sums up its strength.\n"
            "{Enter} renames, arranges, grows or releases the chosen one. Search, filters and order all combine.",
    .extent = EXTENT_TALL,
    .draw = draw_collection,
    .keys = collection_keys,
    .field = collection_field,
    .on_edit = collection_search,
    .on_show = collection_show,
};
