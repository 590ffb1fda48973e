// One tournament: its bracket or its rounds, its standings, and what the player can do about it.
#include "client/model/tournaments/menus.h"
#include "client/model/tournaments/tournaments.h"
#include "client/screens/bracket_view.h"
#include "client/screens/chrome.h"
#include "client/screens/list.h"
#include "client/screens/pending.h"
#include "client/text/tournaments.h"
#include "client/ui/widgets.h"
#include "common/base/number.h"

enum { TERMS_Y = 2, BODY_Y = 4, FOOT_ROWS = 4 }; // the foot is a gap or a strip, two rows of words, and the keys

static TournamentMirror *mirror_of(const App *app) {
    return client_tournaments(app->client);
}

// Until it starts there are only entrants to show.
static bool shows_standings(const App *app) {
    return mirror_of(app)->section == SECTION_STANDINGS || mirror_of(app)->view.rounds == 0;
}

static void show_section(App *app, int section) {
    mirror_of(app)->section = (TournamentSection)section;
    app->state.scroll = 0;
}

static void switch_section(App *app, int unused) {
    show_section(app, shows_standings(app) ? SECTION_MATCHES : SECTION_STANDINGS);
}

static void move(App *app, int change) {
    TournamentMirror *mirror = mirror_of(app);
    if (shows_standings(app)) {
        mirror->place = int_clamp(mirror->place + change, 0, mirror->view.standings_count - 1);
    } else {
        tournament_move_to_slot(app->client, mirror->slot + change);
    }
}

static void change_round(App *app, int change) {
    tournament_show_round(app->client, tournament_shown_round(mirror_of(app)) + change);
}

static void choose_match(App *app, int match) {
    app_choose_row(app, &(MenuRow){.opens = match_menu, .value = match});
}

static void choose_slot(App *app, int slot) {
    tournament_move_to_slot(app->client, slot);
    choose_match(app, (int)match_row(tournament_shown_round(mirror_of(app)), slot).value);
}

static void choose_place(App *app, int place) {
    TournamentMirror *mirror = mirror_of(app);
    if (place < mirror->view.standings_count) {
        MenuRow row = entrant_row(app->client, &mirror->view.standings[place]);
        mirror->place = place;
        app_choose_row(app, &row);
    }
}

static void choose_current(App *app, int unused) {
    if (shows_standings(app)) {
        choose_place(app, mirror_of(app)->place);
    } else {
        choose_slot(app, mirror_of(app)->slot);
    }
}

enum { NAME_X = 6, WON_X = 38, LOST_X = 44, POINTS_X = 52, OPPOSITION_X = 63, REMARK_X = 66 }; // numbers end there

static void draw_placing(App *app, Canvas *canvas, ListRow row, const void *context) {
    const TournamentView *view = context;
    const PlacingView *placing = &view->standings[row.index];
    bool is_own = text_equal(placing->name, app->client->link.player_name);
    Colour colour = placing->status == ENTRY_ENTERED ? COLOUR_TEXT : COLOUR_DIM;
    Style style = row_style(row, is_own ? BOLD_INK(COLOUR_FLAME) : INK(colour));
    int y = row.rect.y;
    draw_flush_right(canvas, NAME_X - 2, y, style, say("%d", row.index + 1).text);
    canvas_print(canvas, NAME_X, y, WON_X - NAME_X - 4, style, is_own ? TEXT_YOUR_ENTRY : "%s", placing->name);
    if (view->rounds > 0) {
        draw_flush_right(canvas, WON_X, y, style, say("%d", placing->wins).text);
        draw_flush_right(canvas, LOST_X, y, style, say("%d", placing->losses).text);
        draw_flush_right(canvas, POINTS_X, y, style, say("%d", placing->points).text);
        draw_flush_right(canvas, OPPOSITION_X, y, style, say("%d", placing->opposition).text);
    }
    canvas_text(canvas, REMARK_X, y, row.rect.width - REMARK_X, style,
                row.index == 0 && view->winner ? TEXT_WINNER : placing_remark(placing));
}

static void draw_standings(App *app, Canvas *canvas, Rect body) {
    const TournamentView *view = &mirror_of(app)->view;
    canvas_text(canvas, NAME_X, body.y, WON_X, INK(COLOUR_DIM), view->standings_count > 0 ? TEXT_ENTRANT : "");
    if (view->rounds > 0) {
        draw_flush_right(canvas, WON_X, body.y, INK(COLOUR_DIM), TEXT_MATCHES_WON);
        draw_flush_right(canvas, LOST_X, body.y, INK(COLOUR_DIM), TEXT_MATCHES_LOST);
        draw_flush_right(canvas, POINTS_X, body.y, INK(COLOUR_DIM), TEXT_POINTS);
        draw_flush_right(canvas, OPPOSITION_X, body.y, INK(COLOUR_DIM), TEXT_OPPOSITION);
    }
    draw_list(app, canvas,
              &(List){.rect = {0, body.y + 1, SCREEN_WIDTH - 1, body.height - 1},
                      .count = view->standings_count,
                      .cursor = mirror_of(app)->place,
                      .if_empty = TEXT_NOBODY_HAS_ENTERED,
                      .draw_row = draw_placing,
                      .context = view,
                      .on_click = choose_place});
}

static void draw_pairing(App *app, Canvas *canvas, ListRow row, const void *context) {
    enum { MIDDLE = SCREEN_WIDTH / 2, GAP = 5 };
    const PairingView *match = tournament_match(context, tournament_shown_round(mirror_of(app)), row.index);
    if (!match) {
        return;
    }
    int y = row.rect.y;
    draw_flush_right(canvas, MIDDLE - GAP, y, row_style(row, entrant_style(app->client, match, 0)),
                     match->first ? match->first : "");
    canvas_text(canvas, MIDDLE - 3, y, GAP, row_style(row, INK(COLOUR_TEXT)),
                match->games_count > 0 ? say("%d - %d", match->first_games, match->second_games).text : "  -");
    canvas_text(canvas, MIDDLE + GAP - 1, y, NAME_COLUMNS, row_style(row, entrant_style(app->client, match, 1)),
                match->second ? match->second : "");
    canvas_text(canvas, REMARK_X, y, row.rect.width - REMARK_X,
                row_style(row, INK(match->live != 0 ? COLOUR_GOOD : COLOUR_DIM)), pairing_remark(match));
}

static void draw_round(App *app, Canvas *canvas, Rect body) {
    const TournamentMirror *mirror = mirror_of(app);
    draw_centred(canvas, (Rect){0, body.y, SCREEN_WIDTH, 1}, BOLD_INK(COLOUR_LAMP),
                 say(TEXT_ROUND_PICKER, tournament_shown_round(mirror), mirror->view.rounds).text);
    app_add_hotspot(app, (Rect){0, body.y, SCREEN_WIDTH / 2, 1}, (Command){change_round, -1});
    app_add_hotspot(app, (Rect){SCREEN_WIDTH / 2, body.y, SCREEN_WIDTH / 2, 1}, (Command){change_round, 1});
    draw_list(app, canvas,
              &(List){.rect = {0, body.y + 1, SCREEN_WIDTH - 1, body.height - 1},
                      .count = tournament_slot_count(mirror),
                      .cursor = mirror->slot,
                      .draw_row = draw_pairing,
                      .context = &mirror->view,
                      .on_click = choose_slot});
}

static void draw_tabs(App *app, Canvas *canvas) {
    const TournamentView *view = &mirror_of(app)->view;
    if (view->rounds == 0) {
        canvas_print(canvas, 1, 1, SCREEN_WIDTH - 2, INK(COLOUR_TEXT), TEXT_PLACES_TAKEN, view->entrants, view->places);
        return;
    }
    int x = draw_tab(app, canvas, 1, view->system == SYSTEM_ELIMINATION ? TEXT_BRACKET : TEXT_MATCHES,
                     !shows_standings(app), (Command){show_section, SECTION_MATCHES});
    draw_tab(app, canvas, x, TEXT_STANDINGS, shows_standings(app), (Command){show_section, SECTION_STANDINGS});
}

static void draw_foot(App *app, Canvas *canvas, int y) {
    const TournamentView *view = &mirror_of(app)->view;
    Sentence words = word_own_part(view, app->client->link.player_name);
    add_sentence(&words, word_invited(view).text);
    draw_paragraph(canvas, (Rect){1, y + 1, SCREEN_WIDTH - 2, 2},
                   view->winner ? BOLD_INK(COLOUR_LAMP) : INK(COLOUR_TEXT), words.text);
    Menu next;
    menu_build(&next, app->client, next_game_menu, NULL);
    if (next.count > 0) {
        const MenuRow *ready = menu_row_with_key(&next, 'y');
        Answer answer = {say("{y} %s", next.rows->label), {ready ? command_answer_pending : NULL, 'y'}};
        draw_action_strip(app, canvas, y, &(ActionStrip){next.title, {answer}});
    }
}

static void draw_tournament(App *app, Canvas *canvas) {
    const TournamentView *view = &mirror_of(app)->view;
    if (!mirror_of(app)->has_view) {
        draw_heading(canvas, TEXT_TOURNAMENTS, "");
        return;
    }
    Rect body = {1, BODY_Y, SCREEN_WIDTH - 2, canvas->frame.height - BODY_Y - FOOT_ROWS};
    draw_heading(canvas, view->name, word_tournament_state(view).text);
    draw_tabs(app, canvas);
    canvas_text(canvas, 1, TERMS_Y, SCREEN_WIDTH - 2, INK(COLOUR_DIM),
                word_tournament_terms(view, tournament_format_name(app->client, view->format)).text);
    if (shows_standings(app)) {
        draw_standings(app, canvas, body);
    } else if (view->system == SYSTEM_ELIMINATION) {
        draw_bracket(app, canvas, body, choose_match);
    } else {
        draw_round(app, canvas, body);
    }
    draw_foot(app, canvas, body.y + body.height);
}

static KeyTable tournament_keys(const App *app) {
    static const Binding for_matches[] = {
        {{PRESS_ENTER, ' '}, {choose_current}, IN_FOOTER, "Enter", LEGEND_WATCH_OR_REPLAY},
        {{PRESS_TAB, PRESS_BACK_TAB}, {switch_section}, IN_FOOTER, "Tab", LEGEND_STANDINGS},
        {{PRESS_RIGHT, 'l'}, {change_round, 1}, IN_FOOTER, "←→", LEGEND_OTHER_ROUNDS},
        {{PRESS_LEFT, 'h'}, {change_round, -1}, UNLISTED},
    };
    static const Binding for_standings[] = {
        {{PRESS_ENTER, ' '}, {choose_current}, IN_HELP, "Enter", LEGEND_PROFILE},
        {{PRESS_TAB, PRESS_BACK_TAB}, {switch_section}, IN_FOOTER, "Tab", LEGEND_MATCHES},
    };
    static const Binding for_all[] = {
        {{PRESS_ESCAPE, 'q'}, {command_turn_to, STAGE_TOURNAMENTS}, IN_FOOTER, "Esc", LEGEND_BACK},
        LIST_KEYS(move),
    };
    KeyTable table = {0};
    if (shows_standings(app)) {
        keys_add(&table, for_standings, mirror_of(app)->view.rounds > 0 ? COUNT_OF(for_standings) : 1);
    } else {
        keys_add(&table, for_matches, COUNT_OF(for_matches));
    }
    keys_add_menu(&table, app, IN_FOOTER);
    keys_add(&table, for_all, COUNT_OF(for_all));
    return table;
}

const Screen tournament_screen = {
    .menu = tournament_menu,
    .help = HELP_TOURNAMENT,
    .extent = EXTENT_TALL,
    .draw = draw_tournament,
    .keys = tournament_keys,
};
