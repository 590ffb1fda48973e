// The list of tournaments, and the page on which one is set up.
#include "client/text/tournaments.h"
#include "client/model/tournaments/draft.h"
#include "client/model/tournaments/tournaments.h"
#include "client/screens/form.h"
#include "client/screens/table.h"
#include "client/ui/widgets.h"
#include "common/base/number.h"

static void fill_tournament(const Client *client, int index, Sentence cells[static CELLS_MAX]) {
    const TournamentView *view = &client_tournaments(client)->list.tournaments[index];
    if (view->has_you) {
        cells[0] = say(view->you == ENTRY_INVITED ? TEXT_INVITED_MARK : TEXT_OWN_MARK, view->name);
    } else {
        cells[0] = say("  %s", view->name);
    }
    cells[1] = say("%s", system_label(view->system));
    cells[2] = say("%8d", view->entrants);
    cells[3] = word_tournament_state(view);
}

static void move_in_list(App *app, int change) {
    TournamentMirror *mirror = client_tournaments(app->client);
    mirror->list_cursor = int_clamp(mirror->list_cursor + change, 0, mirror->list.tournaments_count - 1);
}

static void open_listed(App *app, int index) {
    TournamentMirror *mirror = client_tournaments(app->client);
    if (index < mirror->list.tournaments_count) {
        mirror->list_cursor = index;
        tournament_open(app->client, mirror->list.tournaments[index].id);
    }
}

static void open_current(App *app, int unused) {
    open_listed(app, client_tournaments(app->client)->list_cursor);
}

static void draw_list_page(App *app, Canvas *canvas) {
    const TournamentMirror *mirror = client_tournaments(app->client);
    draw_heading(canvas, TEXT_TOURNAMENTS, "");
    draw_table(
        app, canvas,
        &(Table){
            .columns = {{"  " TEXT_NAME, 30}, {TEXT_SYSTEM_TITLE, 11}, {TEXT_ENTRANTS, 8}, {TEXT_HOW_IT_STANDS, 23}},
            .titles_y = 2,
            .count = mirror->list.tournaments_count,
            .cursor = mirror->list_cursor,
            .if_empty = mirror->has_list ? TEXT_NO_TOURNAMENTS : NULL,
            .fill_row = fill_tournament,
            .open = open_listed});
}

static KeyTable list_keys(const App *app) {
    static const Binding rows[] = {
        {{PRESS_ENTER, ' '}, {open_current}, IN_FOOTER, "Enter", LEGEND_OPEN_TOURNAMENT},
        {{'n'}, {command_turn_to, STAGE_TOURNAMENT_DRAFT}, IN_FOOTER, "n", LEGEND_HOLD_ONE},
        LIST_KEYS(move_in_list),
        {{PRESS_ESCAPE, 'q'}, {command_go_home}, IN_FOOTER, "Esc", LEGEND_BACK},
    };
    return KEY_TABLE(rows);
}

static Sentence own_badge(const App *app) {
    const TournamentMirror *mirror = client_tournaments(app->client);
    Sentence badge = {""};
    for (const OwnTournament *own = mirror->own; own < mirror->own + mirror->own_count; own++) {
        if (own->is_running) {
            return say(TEXT_IN_TOURNAMENT_BADGE, with_keys(app, "{0}").text);
        }
        badge = own->is_invited ? say(TEXT_INVITED_BADGE, with_keys(app, "{0}").text) : badge;
    }
    return badge;
}

const Screen tournaments_screen = {
    .shortcut = {{TOURNAMENTS_KEY}, {command_turn_to, STAGE_TOURNAMENTS}, IN_HELP, "0", LEGEND_TOURNAMENTS},
    .badge = own_badge,
    .help = HELP_TOURNAMENTS,
    .extent = EXTENT_TALL,
    .draw = draw_list_page,
    .keys = list_keys,
};

static void draw_draft(App *app, Canvas *canvas) {
    enum { LEFT = 6, TOP = 2, WIDTH = SCREEN_WIDTH - 2 * LEFT };
    Menu menu;
    screen_menu(app, &menu);
    draw_heading(canvas, menu.title.text, "");
    for (int i = 0; i < menu.count; i++) {
        draw_menu_item(app, canvas, (Rect){LEFT, TOP + 2 * i, WIDTH, 1}, menu_item(&menu, i, command_choose_index),
                       i == app->state.cursor);
    }
    draw_paragraph(canvas, (Rect){LEFT + 1, TOP + 2 * menu.count + 1, WIDTH - 1, 2}, INK(COLOUR_DIM),
                   menu.rows[app->state.cursor].advice);
}

static KeyTable draft_keys(const App *app) {
    static const Binding rows[] = {
        MENU_KEYS,
        {{PRESS_ESCAPE, 'q'}, {command_turn_to, STAGE_TOURNAMENTS}, IN_FOOTER, "Esc", LEGEND_BACK},
    };
    return KEY_TABLE(rows);
}

const Screen tournament_draft_screen = {
    .menu = tournament_draft_menu,
    .help = HELP_TOURNAMENT_DRAFT,
    .draw = draw_draft,
    .keys = draft_keys,
};
