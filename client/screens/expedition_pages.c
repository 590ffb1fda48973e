// Before and after an expedition: setting out, the boards, and a finished run.
#include "client/model/expedition/expedition.h"
#include "client/model/expedition/menus.h"
#include "client/model/trainers/trainer.h"
#include "client/screens/form.h"
#include "client/screens/table.h"
#include "client/screens/trail_view.h"
#include "client/text/expedition.h"
#include "client/text/ladder.h"
#include "client/ui/pictures.h"
#include "client/ui/wayside_art.h"
#include "client/ui/widgets.h"
#include "common/base/number.h"

static void draw_camp(App *app, Canvas *canvas) {
    enum { SCENE_ROWS = 10, MENU_Y = SCENE_ROWS + 2, MENU_WIDTH = 32, ABOUT_X = 26 };
    const ExpeditionMirror *mirror = client_expedition(app->client);
    Rect fire = {0, 2, ABOUT_X, STOP_PICTURE_ROWS};
    draw_heading(canvas, TEXT_EXPEDITION,
                 mirror->has_view ? word_next_day(mirror->tomorrow_ms - app->client->now_ms).text : "");
    draw_dusk(canvas, (Rect){0, 1, SCREEN_WIDTH, SCENE_ROWS}, 2);
    draw_glow(canvas, (Rect){0, 2, ABOUT_X, SCENE_ROWS - 1}, 55);
    draw_figure(canvas, fire, &camp_fire, (Pose){0});
    Rect about = {ABOUT_X, 2, SCREEN_WIDTH - ABOUT_X - 1, 7};
    draw_box(canvas, about, COLOUR_RULE, mirror->view.today ? mirror->view.today : "");
    draw_paragraph(canvas, (Rect){about.x + 2, about.y + 1, about.width - 4, 5}, INK(COLOUR_TEXT),
                   TEXT_ABOUT_EXPEDITIONS);
    Menu menu;
    screen_menu(app, &menu);
    app->state.cursor = int_clamp(app->state.cursor, 0, menu.count - 1);
    for (int i = 0; i < menu.count; i++) {
        draw_menu_item(app, canvas, (Rect){1, MENU_Y + i, MENU_WIDTH, 1}, menu_item(&menu, i, command_choose_index),
                       i == app->state.cursor);
    }
    if (menu.count > 0) {
        draw_paragraph(canvas, (Rect){MENU_WIDTH + 4, MENU_Y, SCREEN_WIDTH - MENU_WIDTH - 5, 5}, INK(COLOUR_DIM),
                       menu.rows[app->state.cursor].advice);
    }
}

static KeyTable camp_keys(const App *app) {
    static const Binding rows[] = {MENU_KEYS,
                                   {{PRESS_ESCAPE, 'q', 'z'}, {command_go_home}, IN_FOOTER, "Esc", LEGEND_BACK}};
    return KEY_TABLE(rows);
}

const Screen expedition_camp_screen = {
    .menu = expedition_camp_menu,
    .shortcut = {{'z'}, {command_turn_to, STAGE_EXPEDITION}, IN_HELP, "z", LEGEND_EXPEDITION},
    .help = HELP_EXPEDITION_CAMP,
    .draw = draw_camp,
    .keys = camp_keys,
};

static void fill_leader(const Client *client, int index, Sentence cells[static CELLS_MAX]) {
    const ExpeditionLeader *leader = &client_expedition(client)->leaders.leaders[index];
    cells[0] = say("%3d", index + 1);
    cells[1] = say(text_equal(leader->name, client_trainer(client)->name) ? TEXT_OWN_NAME : "%s", leader->name);
    cells[2] = say("%5d", leader->score);
    cells[3] = word_leader_result(leader);
}

static void watch_leader(App *app, int index) {
    expedition_watch_leader(app->client, index);
}

static void watch_current_leader(App *app, int unused) {
    watch_leader(app, app->state.cursor);
}

static void move_in_leaders(App *app, int change) {
    app->state.cursor =
        int_clamp(app->state.cursor + change, 0, client_expedition(app->client)->leaders.leaders_count - 1);
}

static void show_board(App *app, int board) {
    app->state.cursor = 0;
    expedition_show_board(app->client, (RunBoard)board);
}

static void change_board(App *app, int change) {
    show_board(app, int_wrap((int)client_expedition(app->client)->board + change, RUN_BOARD_COUNT));
}

static void draw_board(App *app, Canvas *canvas) {
    const ExpeditionMirror *mirror = client_expedition(app->client);
    draw_heading(canvas,
                 mirror->has_leaders ? word_board_title(&mirror->leaders, mirror->board == RUN_BOARD_WEEK).text : "",
                 "");
    int x = 1;
    for (RunBoard board = 0; board < RUN_BOARD_COUNT; board++) {
        x = draw_tab(app, canvas, x, run_board_label((int)board), board == mirror->board,
                     (Command){show_board, (int)board});
    }
    draw_table(app, canvas,
               &(Table){.columns = {{"", 3}, {TEXT_PLAYER, 26}, {TEXT_RUN_SCORE, 6}, {TEXT_HOW_FAR, 34}},
                        .titles_y = 3,
                        .count = mirror->leaders.leaders_count,
                        .cursor = app->state.cursor,
                        .if_empty = mirror->has_leaders ? TEXT_NOBODY_HAS_FINISHED : NULL,
                        .fill_row = fill_leader,
                        .open = watch_leader});
}

static KeyTable board_keys(const App *app) {
    static const Binding rows[] = {
        {{PRESS_ENTER, ' '}, {watch_current_leader}, IN_FOOTER, "Enter", LEGEND_WATCH_RUN},
        {{PRESS_RIGHT, 'l', PRESS_TAB}, {change_board, 1}, IN_FOOTER, "←→", LEGEND_OTHER_BOARDS},
        {{PRESS_LEFT, 'h', PRESS_BACK_TAB}, {change_board, -1}, UNLISTED},
        LIST_KEYS(move_in_leaders),
        {{PRESS_ESCAPE, 'q'}, {command_turn_to, STAGE_EXPEDITION}, IN_FOOTER, "Esc", LEGEND_BACK},
    };
    return KEY_TABLE(rows);
}

const Screen run_board_screen = {
    .help = HELP_EXPEDITION_BOARD, .extent = EXTENT_TALL, .draw = draw_board, .keys = board_keys};

// The lines to paste have their rows to themselves, so that a selection takes nothing else.
static void draw_recap(App *app, Canvas *canvas) {
    enum {
        RESULT_Y = 1 + TRAIL_ROWS,
        PICTURE_Y,
        TEXT_X = 22,
        PARTY_Y = PICTURE_Y + STOP_PICTURE_ROWS,
        PASTE_Y = PARTY_Y + 3
    };
    const ExpeditionView *view = expedition_recap(app->client);
    Menu menu;
    screen_menu(app, &menu);
    app->state.cursor = int_clamp(app->state.cursor, 0, menu.count - 1);
    const StopView *stop = menu.count > 0 ? view_visit_at(view, (int)menu.rows[app->state.cursor].value) : NULL;
    draw_heading(canvas, word_run_title(view).text, "");
    draw_trail(canvas, 1, view, stop);
    draw_strip(canvas, RESULT_Y, view->result == RUN_WON ? COLOUR_GOOD : COLOUR_LAMP, word_run_result(view).text);
    Rect picture = {0, PICTURE_Y, TEXT_X - 2, STOP_PICTURE_ROWS};
    Rect text = {TEXT_X, PICTURE_Y + 1, SCREEN_WIDTH - TEXT_X - 1, 3};
    draw_dusk(canvas, picture, 1);
    draw_stop_picture(app->client, canvas, picture, stop, 0);
    if (stop) {
        canvas_text(canvas, text.x, text.y++, text.width, BOLD_INK(COLOUR_TEXT), word_visit(stop).text);
        draw_paragraph(canvas, text, INK(COLOUR_DIM), stop->line ? stop->line : word_stop_in_brief(stop).text);
    }
    draw_paragraph(canvas, (Rect){text.x, PARTY_Y - 3, text.width, 3}, INK(COLOUR_LAMP), word_charm_names(view).text);
    draw_run_party(app->client, canvas, PARTY_Y, view, NULL);
    Sentence lines[SHARED_LINES];
    word_run_to_share(view, lines);
    canvas_text(canvas, 0, PASTE_Y, SCREEN_WIDTH, INK(COLOUR_DIM), TEXT_TO_PASTE);
    for (int i = 0; i < SHARED_LINES; i++) {
        canvas_text(canvas, 0, PASTE_Y + 1 + i, SCREEN_WIDTH, INK(COLOUR_TEXT), lines[i].text);
    }
}

static void show_recap(App *app) {
    app->state.cursor = client_expedition(app->client)->recap_cursor;
}

static void move_in_recap(App *app, int change) {
    command_move_in_menu(app, change);
    client_expedition(app->client)->recap_cursor = app->state.cursor;
}

static void close_recap(App *app, int unused) {
    command_turn_to(app, (int)expedition_before_recap(app->client));
}

static KeyTable recap_keys(const App *app) {
    static const Binding rows[] = {
        {{PRESS_RIGHT, PRESS_DOWN, 'l', 'j'}, {move_in_recap, 1}, IN_FOOTER, "←→", LEGEND_STAGES},
        {{PRESS_LEFT, PRESS_UP, 'h', 'k'}, {move_in_recap, -1}, UNLISTED},
        {{'w'}, {command_choose_current}, IN_FOOTER, "w", LEGEND_WATCH_FIGHT},
        {{'b'}, {show_board, RUN_BOARD_TODAY}, IN_FOOTER, "b", LEGEND_BOARDS},
        {{PRESS_ESCAPE, 'q'}, {close_recap}, IN_FOOTER, "Esc", LEGEND_BACK},
    };
    return KEY_TABLE(rows);
}

const Screen run_recap_screen = {
    .interrupts = true,
    .menu = expedition_recap_menu,
    .help = HELP_EXPEDITION_RECAP,
    .draw = draw_recap,
    .keys = recap_keys,
    .on_show = show_recap,
};
