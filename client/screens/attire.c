// The deeds and the wardrobe, as two tabs.
#include "client/text/attire.h"
#include "client/model/attire/deeds.h"
#include "client/model/attire/wardrobe.h"
#include "client/model/catalog/catalog.h"
#include "client/model/trainers/trainer.h"
#include "client/screens/hour.h"
#include "client/screens/list.h"
#include "client/ui/attire.h"
#include "client/ui/widgets.h"

enum { LIST_Y = 3, DEEDS_FOOT_ROWS = 3, TITLE_X = 15, TASK_X = TITLE_X + TITLE_COLUMNS + 1 };
enum { SHELF_WIDTH = 35, MIRROR_X = SHELF_WIDTH + 1, MIRROR_WIDTH = SCREEN_WIDTH - MIRROR_X - 1 };

static void draw_tabs(App *app, Canvas *canvas, const char *remark) {
    const TrainerView *trainer = client_trainer(app->client);
    draw_heading(canvas, word_titled(trainer->name, trainer->attire.title).text, remark);
    int x = draw_tab(app, canvas, 1, TEXT_DEEDS, app->stage == STAGE_DEEDS, (Command){command_turn_to, STAGE_DEEDS});
    draw_tab(app, canvas, x, TEXT_WARDROBE, app->stage == STAGE_WARDROBE, (Command){command_turn_to, STAGE_WARDROBE});
}

static void select_deed(App *app, int index) {
    deeds_move(app->client, index);
}

static void move_in_deeds(App *app, int change) {
    select_deed(app, client_deeds(app->client)->cursor + change);
}

static void choose_deed(App *app, int unused) {
    if (client_deeds(app->client)->list.deeds_count > 0) {
        MenuRow row = deed_row(app->client, client_deeds(app->client)->cursor);
        app_choose_row(app, &row);
    }
}

static void draw_deed(App *app, Canvas *canvas, ListRow row, const void *unused) {
    const DeedView *deed = &client_deeds(app->client)->list.deeds[row.index];
    int y = row.rect.y;
    int right = row.rect.width;
    if (y == LIST_Y || !text_equal(deed->subject, deed[-1].subject)) {
        canvas_text(canvas, 1, y, TITLE_X - 4, row_style(row, INK(COLOUR_MOON)), deed->subject);
    }
    if (deed_is_worn(app->client, deed) || deed_is_fresh(app->client, deed)) {
        const char *tag = deed_is_worn(app->client, deed) ? TEXT_WORN : TEXT_NEW_MARK;
        right = draw_flush_right(canvas, right, y, row_style(row, BOLD_INK(COLOUR_GOOD)), tag) - 1;
    }
    canvas_rune(canvas, TITLE_X - 2, y, deed->done ? U'●' : U'○',
                row_style(row, INK(deed->done ? COLOUR_LAMP : COLOUR_FAINT)));
    canvas_text(canvas, TITLE_X, y, TITLE_COLUMNS,
                row_style(row, deed->done ? BOLD_INK(COLOUR_LAMP) : INK(COLOUR_TEXT)), deed->title);
    canvas_text(canvas, TASK_X, y, right - TASK_X, row_style(row, INK(COLOUR_DIM)), deed->task);
}

static void draw_deeds(App *app, Canvas *canvas) {
    const DeedsMirror *mirror = client_deeds(app->client);
    int count = mirror->list.deeds_count;
    Rect rect = list_rect(canvas, LIST_Y, SCREEN_WIDTH);
    rect.height -= DEEDS_FOOT_ROWS;
    draw_tabs(app, canvas, count > 0 ? say(TEXT_DEEDS_DONE, deeds_count_done(app->client), count).text : "");
    draw_list(
        app, canvas,
        &(List){
            .rect = rect, .count = count, .cursor = mirror->cursor, .draw_row = draw_deed, .on_click = select_deed});
    if (count > 0) {
        draw_paragraph(canvas, (Rect){1, rect.y + rect.height + 1, SCREEN_WIDTH - 2, DEEDS_FOOT_ROWS - 1},
                       INK(COLOUR_TEXT), mirror->list.deeds[mirror->cursor].task);
    }
}

static KeyTable deeds_keys(const App *app) {
    static const Binding rows[] = {
        {{PRESS_ENTER, ' '}, {choose_deed}, IN_FOOTER, "Enter", LEGEND_WEAR_TITLE},
        {{PRESS_TAB, PRESS_BACK_TAB}, {command_turn_to, STAGE_WARDROBE}, IN_FOOTER, "Tab", LEGEND_WARDROBE},
        LIST_KEYS(move_in_deeds),
        {{PRESS_ESCAPE, 'q', '*'}, {command_turn_to, STAGE_WORLD}, IN_FOOTER, "Esc", LEGEND_BACK},
    };
    return KEY_TABLE(rows);
}

static Sentence new_title_badge(const App *app) {
    return with_keys(app, client_deeds(app->client)->fresh_count > 0 ? TEXT_NEW_TITLE_BADGE : "");
}

const Screen deeds_screen = {
    .shortcut = {{'*'}, {command_turn_to, STAGE_DEEDS}, IN_HELP, "*", LEGEND_DEEDS_AND_WARDROBE},
    .badge = new_title_badge,
    .help = HELP_DEEDS,
    .extent = EXTENT_TALL,
    .draw = draw_deeds,
    .keys = deeds_keys,
};

static void select_finery(App *app, int index) {
    wardrobe_move(app->client, index);
}

static void move_in_wardrobe(App *app, int change) {
    select_finery(app, client_wardrobe(app->client)->cursor + change);
}

static void choose_finery(App *app, int unused) {
    if (client_wardrobe(app->client)->view.items_count > 0) {
        MenuRow row = finery_row(app->client, client_wardrobe(app->client)->cursor);
        app_choose_row(app, &row);
    }
}

static void draw_finery(App *app, Canvas *canvas, ListRow row, const void *unused) {
    const FineryView *item = &client_wardrobe(app->client)->view.items[row.index];
    bool is_within_reach = item->owned || item->price <= client_trainer(app->client)->coins;
    Style style = row_style(row, INK(is_within_reach ? COLOUR_TEXT : COLOUR_FAINT));
    canvas_rune(canvas, 1, row.rect.y, U'■', row_style(row, INK(colour_of_finery(item->item, COLOUR_TEXT))));
    canvas_text(canvas, 3, row.rect.y, row.rect.width - 3, style, finery_name(item->item));
    draw_flush_right(canvas, row.rect.width - 1, row.rect.y, item->owned ? row_style(row, INK(COLOUR_GOOD)) : style,
                     word_finery_state(item, finery_is_worn(app->client, item)).text);
}

static void draw_mirror(const Client *client, Canvas *canvas, const FineryView *item) {
    const TrainerView *trainer = client_trainer(client);
    AttireView tried = trainer->attire;
    Finery *const places[FINERY_KIND_COUNT] = {&tried.lantern, &tried.cloak, &tried.stage};
    *places[item->kind] = item->item;
    Rect scene = {MIRROR_X, 2, MIRROR_WIDTH, FIGURE_ROWS + 2};
    draw_dressed_portrait(canvas, scene, plain_landscape(client),
                          catalog_figure(client_catalog(client), portrait_key(trainer->race, trainer->archetype)),
                          &tried);
    draw_flush_right(canvas, MIRROR_X + MIRROR_WIDTH, 1, INK(COLOUR_DIM), TEXT_TRYING_ON);
    Rect words = {MIRROR_X, scene.y + scene.height + 1, MIRROR_WIDTH, 2};
    words.y += draw_paragraph(canvas, words, INK(COLOUR_TEXT), finery_description(item->item));
    draw_paragraph(canvas, words, INK(COLOUR_DIM), finery_kind_advice(item->kind));
}

static void draw_wardrobe(App *app, Canvas *canvas) {
    const WardrobeMirror *mirror = client_wardrobe(app->client);
    draw_tabs(app, canvas, say(TEXT_PURSE, client_trainer(app->client)->coins).text);
    draw_list(app, canvas,
              &(List){.rect = list_rect(canvas, LIST_Y, SHELF_WIDTH),
                      .count = mirror->view.items_count,
                      .cursor = mirror->cursor,
                      .draw_row = draw_finery,
                      .on_click = select_finery});
    if (mirror->view.items_count > 0) {
        draw_mirror(app->client, canvas, &mirror->view.items[mirror->cursor]);
    }
}

static KeyTable wardrobe_keys(const App *app) {
    static const Binding rows[] = {
        {{PRESS_ENTER, ' '}, {choose_finery}, IN_FOOTER, "Enter", LEGEND_BUY_OR_WEAR},
        {{PRESS_TAB, PRESS_BACK_TAB}, {command_turn_to, STAGE_DEEDS}, IN_FOOTER, "Tab", LEGEND_DEEDS},
        LIST_KEYS(move_in_wardrobe),
        {{PRESS_ESCAPE, 'q', '*'}, {command_turn_to, STAGE_WORLD}, IN_FOOTER, "Esc", LEGEND_BACK},
    };
    return KEY_TABLE(rows);
}

const Screen wardrobe_screen = {.help = HELP_WARDROBE, .draw = draw_wardrobe, .keys = wardrobe_keys};
