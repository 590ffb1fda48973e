// An expedition under way: the map above, the present choice in the middle, and the party below.
#include "client/model/expedition/expedition.h"
#include "client/model/catalog/catalog.h"
#include "client/model/expedition/menus.h"
#include "client/screens/list.h"
#include "client/screens/species_view.h"
#include "client/screens/trail_view.h"
#include "client/text/creatures.h"
#include "client/text/expedition.h"
#include "client/ui/pictures.h"
#include "client/ui/widgets.h"
#include "common/base/number.h"

enum {
    NEWS_Y = 1 + TRAIL_ROWS,
    PICTURE_Y = NEWS_Y + 1,
    LABEL_Y = PICTURE_Y + STOP_PICTURE_ROWS,
    ADVICE_Y = LABEL_Y + 2,
    PARTY_Y = ADVICE_Y + 2,
    PACK_Y = PARTY_Y + RUN_PARTY_ROWS,
    CARD_WIDTH = 26,
    LIST_X = 21,
};

static const ExpeditionView *run_of(const App *app) {
    return &client_expedition(app->client)->view;
}

static const StopView *stop_of(const ExpeditionView *view, const RunOptionView *option) {
    return option && option->action == RUN_ACTION_GO ? view_stop_at(view, view->stage + 1, option->index) : NULL;
}

static void draw_card(App *app, Canvas *canvas, int x, const Menu *menu, int index) {
    const RunOptionView *option = expedition_option_in_row(run_of(app), index);
    const StopView *stop = stop_of(run_of(app), option);
    bool is_current = index == app->state.cursor;
    Rect picture = {x, PICTURE_Y, CARD_WIDTH, STOP_PICTURE_ROWS};
    if (is_current) {
        draw_glow(canvas, picture, 45);
    }
    draw_stop_picture(app->client, canvas, picture, stop, option->creature.species);
    Rect label = {x, LABEL_Y, CARD_WIDTH - 1, 1};
    Style style = is_current ? STYLE_SELECTED : BOLD_INK(COLOUR_TEXT);
    canvas_fill(canvas, label, style);
    draw_centred(canvas, label, style, say("%d %s", index + 1, menu->rows[index].label).text);
    Sentence brief = stop ? word_stop_in_brief(stop) : say("%s", option->has_charm ? option->charm.name : "");
    draw_centred(canvas, (Rect){x, LABEL_Y + 1, CARD_WIDTH - 1, 1}, INK(is_current ? COLOUR_FLAME : COLOUR_DIM),
                 brief.text);
    if (menu->count == 1 && stop && stop->line && stop->kind != STOP_BARGAIN) {
        draw_paragraph(canvas, (Rect){x + CARD_WIDTH, PICTURE_Y + 1, CARD_WIDTH, STOP_PICTURE_ROWS - 1},
                       INK(COLOUR_TEXT), stop->line);
    }
    app_add_hotspot(app, (Rect){x, PICTURE_Y, CARD_WIDTH, ADVICE_Y - PICTURE_Y},
                    (Command){command_choose_index, index});
}

static void draw_cards(App *app, Canvas *canvas, const Menu *menu) {
    Sentence news = word_tidings(run_of(app));
    int left = (SCREEN_WIDTH - menu->count * CARD_WIDTH) / 2;
    draw_dusk(canvas, (Rect){0, PICTURE_Y, SCREEN_WIDTH, STOP_PICTURE_ROWS}, 1);
    for (int i = 0; i < menu->count; i++) {
        draw_card(app, canvas, left + i * CARD_WIDTH, menu, i);
    }
    if (text_columns(news.text) + text_columns(menu->title.text) < SCREEN_WIDTH - 2) {
        add_sentence(&news, menu->title.text);
    }
    draw_centred(canvas, (Rect){1, NEWS_Y, SCREEN_WIDTH - 2, 2}, INK(COLOUR_FLAME), news.text);
}

// Returns the rows that it took. A bargain's terms may need two.
static int draw_option(App *app, Canvas *canvas, int y, const Menu *menu, int index) {
    Rect row = {LIST_X, y, SCREEN_WIDTH - LIST_X, 1};
    Rect label = {row.x + 4, y, row.width - 5, 2};
    MenuItem item = menu_item(menu, index, command_choose_index);
    bool is_current = index == app->state.cursor;
    if (menu->count > 2 || text_columns(item.label) <= label.width) {
        draw_menu_item(app, canvas, row, item, is_current);
        return 1;
    }
    item.label = "";
    row.height = label.height;
    draw_menu_item(app, canvas, row, item, is_current);
    return draw_paragraph(canvas, label, is_current ? STYLE_SELECTED : INK(item.colour), menu->rows[index].label);
}

static void draw_advice(App *app, Canvas *canvas, const Menu *menu) {
    if (app->state.cursor < menu->count) {
        draw_paragraph(canvas, (Rect){1, ADVICE_Y, SCREEN_WIDTH - 2, 2}, INK(COLOUR_TEXT),
                       menu->rows[app->state.cursor].advice);
    }
}

// Prizes are few, so each has its rule beside it, to be compared at a glance.
static void draw_list_of_options(App *app, Canvas *canvas, const Menu *menu) {
    const ExpeditionView *view = run_of(app);
    const RunOptionView *current = expedition_option_in_row(view, app->state.cursor);
    int species = current && current->has_creature ? current->creature.species : view->newcomer.species;
    bool is_prize = view->phase == RUN_AT_PRIZE;
    Rect picture = {0, PICTURE_Y + 1, LIST_X - 1, STOP_PICTURE_ROWS};
    Rect text = {LIST_X + 1, PICTURE_Y, SCREEN_WIDTH - LIST_X - 2, 3};
    canvas_text(canvas, 1, NEWS_Y, SCREEN_WIDTH - 2, INK(COLOUR_FLAME), word_tidings(view).text);
    draw_dusk(canvas, (Rect){0, PICTURE_Y, picture.width, picture.height + 1}, 1);
    draw_glow(canvas, picture, 35);
    draw_stop_picture(app->client, canvas, picture, view_visit_at(view, view->stage), species);
    int y = PICTURE_Y + 1 + draw_paragraph(canvas, text, INK(COLOUR_TEXT), menu->title.text);
    for (int i = 0; i < menu->count && y < (is_prize ? PARTY_Y : ADVICE_Y); i++) {
        const RunOptionView *option = expedition_option_in_row(view, i);
        y += draw_option(app, canvas, y, menu, i);
        if (is_prize && option && option->has_charm) {
            y += draw_paragraph(canvas, (Rect){LIST_X + 4, y, text.width - 3, 2}, INK(COLOUR_DIM),
                                option->charm.description);
        }
    }
    if (!is_prize) {
        draw_advice(app, canvas, menu);
    }
}

// The creature under the cursor, or else the one that leads.
static void draw_creature_in_full(App *app, Canvas *canvas) {
    const ExpeditionView *view = run_of(app);
    const RunOptionView *option = expedition_option_in_row(view, app->state.cursor);
    const StopView *stop = stop_of(view, option);
    int number = stop                             ? stop->species
                 : option && option->has_creature ? option->creature.species
                                                  : view->newcomer.species;
    const SpeciesView *species =
        catalog_species_view(app->client, number == 0 && view->party_count > 0 ? view->party[0].species : number);
    Rect text = {LIST_X + 1, NEWS_Y, SCREEN_WIDTH - LIST_X - 2, 1};
    if (species) {
        draw_stop_picture(app->client, canvas, (Rect){0, PICTURE_Y, LIST_X - 1, STOP_PICTURE_ROWS}, NULL,
                          species->number);
        canvas_text(canvas, text.x, text.y, text.width, BOLD_INK(COLOUR_FLAME), species->name);
        draw_types(canvas, text, text_columns(species->name) + 1, species->types, species->types_count);
        text.y++;
        canvas_text(canvas, text.x, text.y, text.width, INK(COLOUR_DIM), TEXT_WEAK_TO);
        draw_types(canvas, text, text_columns(TEXT_WEAK_TO) + 1, species->weaknesses, species->weaknesses_count);
        draw_kit(canvas, (Rect){text.x, text.y + 2, text.width, ADVICE_Y - text.y - 2}, species,
                 stop && stop->kind == STOP_WILD);
    }
}

static void draw_charm(Canvas *canvas, int y, const char *heading, const CharmView *charm) {
    canvas_text(canvas, 1, y, SCREEN_WIDTH - 2, BOLD_INK(charm->burden ? COLOUR_BAD : COLOUR_LAMP), heading);
    canvas_text(canvas, 3, y + 1, SCREEN_WIDTH - 3, INK(COLOUR_TEXT), charm->description);
}

// The run's own, and then those that foes ahead are known to carry.
static void draw_charms(Canvas *canvas, const ExpeditionView *view) {
    int y = 1;
    for (int i = 0; i < view->charms_count; i++, y += 2) {
        draw_charm(canvas, y, view->charms[i].name, &view->charms[i]);
    }
    for (const StopView *stop = view->stops; stop < view->stops + view->stops_count && y + 2 < PACK_Y; stop++) {
        if (stop->has_carried && stop->stage > view->stage) {
            draw_charm(canvas, y + 1, word_carried(stop).text, &stop->carried);
            y += 3;
        }
    }
    canvas_text(canvas, 1, PACK_Y, SCREEN_WIDTH - 2, INK(COLOUR_DIM), word_run_lanterns(view).text);
}

static void draw_pack(Canvas *canvas, const ExpeditionView *view) {
    Sentence keeper = view->together ? word_wayfarers(view) : word_keeper_ahead(view);
    int end =
        draw_flush_right(canvas, SCREEN_WIDTH - 1, PACK_Y, INK(view->together ? COLOUR_MOON : COLOUR_DIM), keeper.text);
    canvas_text(canvas, 1, PACK_Y, end - 3, INK(COLOUR_LAMP), word_charm_names(view).text);
}

static void draw_run(App *app, Canvas *canvas) {
    const ExpeditionView *view = run_of(app);
    ScreenState *state = &app->state;
    Menu menu;
    screen_menu(app, &menu);
    // `scroll` is the choice that the cursor belongs to. A pedlar's goes on through each purchase.
    int choice = view->stage * (RUN_OVER + 1) + (int)view->phase;
    state->cursor = state->scroll == choice ? int_clamp(state->cursor, 0, menu.count - 1) : 0;
    state->shows_kits &= state->scroll == choice;
    state->scroll = choice;
    draw_heading(canvas, word_run_title(view).text, word_run_purse(view).text);
    if (state->shows_teams) {
        draw_charms(canvas, view);
        return;
    }
    const StopView *next = stop_of(view, expedition_option_in_row(view, state->cursor));
    draw_trail(canvas, 1, view, next);
    if (state->shows_kits) {
        draw_creature_in_full(app, canvas);
        draw_advice(app, canvas, &menu);
    } else if (view->phase <= RUN_AT_FORK && menu.count == view->options_count && menu.count <= LANES) {
        draw_cards(app, canvas, &menu);
        draw_advice(app, canvas, &menu);
    } else {
        draw_list_of_options(app, canvas, &menu);
    }
    draw_run_party(app->client, canvas, PARTY_Y, view, next);
    draw_pack(canvas, view);
}

static void toggle_charms(App *app, int unused) {
    app->state.shows_teams = !app->state.shows_teams;
}

static void choose_extra(App *app, int key) {
    Menu menu;
    menu_build(&menu, app->client, expedition_extras_menu, NULL);
    if (menu_row_with_key(&menu, key)) {
        app_choose_row(app, menu_row_with_key(&menu, key));
    }
}

static KeyTable run_keys(const App *app) {
    static const Binding at_charms[] = {
        {{PRESS_ESCAPE, 'c', 'q', PRESS_ENTER}, {toggle_charms}, IN_FOOTER, "Esc", LEGEND_BACK}};
    static const Binding rows[] = {
        {{PRESS_RIGHT, PRESS_DOWN, 'l', 'j'}, {command_move_in_menu, 1}, IN_FOOTER, "←→", LEGEND_MOVE},
        {{PRESS_LEFT, PRESS_UP, 'h', 'k'}, {command_move_in_menu, -1}, UNLISTED},
        {{PRESS_ENTER, ' '}, {command_choose_current}, IN_FOOTER, "Enter", LEGEND_CHOOSE},
        {{'1'}, {command_choose_index, ANY_DIGIT}, IN_HELP, "1-9", LEGEND_CHOOSE_AT_ONCE},
        {{PRESS_TAB}, {command_turn_card}, IN_FOOTER, "Tab", LEGEND_CREATURE_IN_FULL},
        {{'f'}, {choose_extra, 'f'}, IN_FOOTER, "f", LEGEND_LEAD},
        {{'c'}, {toggle_charms}, IN_FOOTER, "c", LEGEND_CHARMS},
        {{'b'}, {choose_extra, 'b'}, IN_HELP, "b", LEGEND_BOARDS},
        {{'g'}, {choose_extra, 'g'}, IN_HELP, "g", LEGEND_JOIN_COMPANY},
        {{'t'}, {command_turn_to, STAGE_CHAT}, IN_HELP, "t", LEGEND_CHAT},
        {{'u'}, {choose_extra, 'u'}, IN_HELP, "u", LEGEND_GIVE_UP},
        {{PRESS_ESCAPE, 'q'}, {command_go_home}, IN_FOOTER, "Esc", LEGEND_LATER},
    };
    return app->state.shows_teams ? KEY_TABLE(at_charms) : KEY_TABLE(rows);
}

const Screen expedition_screen = {
    .applies = client_is_on_expedition,
    .interrupts = true,
    .menu = expedition_options_menu,
    .help = HELP_EXPEDITION,
    .draw = draw_run,
    .keys = run_keys,
};
