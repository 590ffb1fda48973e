// The leaderboards, and the lists of live and kept fights.
#include "client/screens/screens.h"

#include "client/screens/social.h"
#include "client/screens/versus.h"
#include "client/ui/match_wording.h"
#include "common/base/number.h"

#include <time.h>

enum { TITLES_Y = 2, ROWS_Y = 3, ROWS = SCREEN_HEIGHT - ROWS_Y - 2, CELLS_MAX = 6 };

typedef struct Column {
    const char *title;
    int width;
} Column;

typedef struct Table {
    Column columns[CELLS_MAX];
    int count;
    int cursor;
    const char *if_empty;
    void (*fill_row)(const Client *client, int index, Sentence cells[static CELLS_MAX]);
    void (*open)(App *app, int index);
} Table;

static void draw_table(App *app, Canvas *canvas, const Table *table) {
    if (table->count == 0) {
        draw_centred(canvas, (Rect){10, 10, SCREEN_WIDTH - 20, 3}, INK(COLOUR_DIM), table->if_empty);
        return;
    }
    int first = app->state.scroll = list_scroll(app->state.scroll, table->cursor, table->count, ROWS);
    for (int i = 0, x = 2; i < CELLS_MAX && table->columns[i].title; x += table->columns[i++].width + 1) {
        canvas_text(canvas, x, TITLES_Y, table->columns[i].width, INK(COLOUR_DIM), table->columns[i].title);
    }
    for (int index = first; index < int_min(table->count, first + ROWS); index++) {
        Rect row = {1, ROWS_Y + index - first, SCREEN_WIDTH - 3, 1};
        Style style = index == table->cursor ? STYLE_SELECTED : (Style){COLOUR_TEXT, COLOUR_NIGHT, PLAIN};
        Sentence cells[CELLS_MAX] = {0};
        table->fill_row(app->client, index, cells);
        canvas_fill(canvas, row, style);
        for (int i = 0, x = 2; i < CELLS_MAX && table->columns[i].title; x += table->columns[i++].width + 1) {
            canvas_text(canvas, x, row.y, table->columns[i].width, style, cells[i].text);
        }
        app_add_hotspot(app, row, (Command){table->open, index});
    }
    draw_scrollbar(canvas, (Rect){SCREEN_WIDTH - 1, ROWS_Y, 1, ROWS}, first, table->count);
}

static void fill_leader(const Client *client, int index, Sentence cells[static CELLS_MAX]) {
    const LeaderView *leader = &client->ladder.leaders.leaders[index];
    const StandingView *standing = client->ladder.board == BOARD_DUEL ? &leader->duel : &leader->battle;
    cells[0] = say("%3d", index + 1);
    cells[1] = say("%s%s", leader->name, text_equal(leader->name, client->trainer.name) ? " (you)" : "");
    cells[2] = say("%d ±%d", standing->rating, standing->deviation);
    cells[3] = say("%3d", standing->won);
    cells[4] = say("%4d", standing->lost);
    cells[5] = say("%5d", leader->caught);
}

static void open_leader(App *app, int index) {
    const Leaderboard *board = &app->client->ladder.leaders;
    if (index < board->leaders_count) {
        show_profile(app, board->leaders[index].name);
    }
}

static void open_current_leader(App *app, int unused) {
    open_leader(app, app->state.cursor);
}

static void move_in_leaders(App *app, int change) {
    app->state.cursor =
        int_clamp(app->state.cursor + change, 0, int_max(0, app->client->ladder.leaders.leaders_count - 1));
}

static void show_board(App *app, int board) {
    app->state.cursor = 0;
    ladder_show_board(app->client, (Board)board);
}

static void change_board(App *app, int change) {
    show_board(app, int_wrap((int)app->client->ladder.board + change, BOARD_COUNT));
}

static void draw_leaders(App *app, Canvas *canvas) {
    const LadderMirror *ladder = &app->client->ladder;
    draw_heading(canvas, "Leaderboards", "");
    int x = SCREEN_WIDTH - 28;
    for (Board board = 0; board < BOARD_COUNT; board++) {
        int end = canvas_print(canvas, x, 0, 12, board == ladder->board ? STYLE_SELECTED : INK(COLOUR_DIM), " %s ",
                               board_label(board));
        app_add_hotspot(app, (Rect){x, 0, end - x, 1}, (Command){show_board, (int)board});
        x = end;
    }
    draw_table(app, canvas,
               &(Table){
                   .columns = {{"", 4}, {"Player", 27}, {"Rating", 12}, {"Won", 6}, {"Lost", 7}, {"Kinds caught", 12}},
                   .count = ladder->leaders.leaders_count,
                   .cursor = app->state.cursor,
                   .if_empty = ladder->has_leaders
                                   ? "Nobody is on this board yet. One rated fight would put you at the top."
                                   : "",
                   .fill_row = fill_leader,
                   .open = open_leader,
               });
}

static KeyTable leaders_keys(const App *app) {
    static const Binding rows[] = {
        {{PRESS_RIGHT, 'l', PRESS_TAB}, {change_board, 1}, IN_FOOTER, "←→", "other boards"},
        {{PRESS_LEFT, 'h', PRESS_BACK_TAB}, {change_board, -1}, UNLISTED},
        LIST_KEYS(move_in_leaders),
        {{PRESS_ENTER, ' '}, {open_current_leader}, IN_FOOTER, "Enter", "profile"},
        {{PRESS_ESCAPE, 'q'}, {command_turn_to, PAGE_VERSUS}, IN_FOOTER, "Esc", "back"},
    };
    return KEY_TABLE(rows);
}

const Screen leaders_screen = {
    .help =
        "The best hundred on this server. A rating starts at 1500, and the number after it is how unsure it still is.",
    .draw = draw_leaders,
    .keys = leaders_keys,
};

static void fill_players(const MatchView *match, Sentence cells[static CELLS_MAX]) {
    cells[0] = say("%s%s", match->rated ? "rated " : "", words_at(&match_kind_words, (int)match->kind));
    cells[1] = say("%d %s", match->first_rating, match->first);
    cells[2] = say("%d %s", match->second_rating, match->second);
    cells[3] = say("%4d", match->turn);
}

static void fill_live(const Client *client, int index, Sentence cells[static CELLS_MAX]) {
    const MatchView *match = &client->watch.live.matches.fights[index];
    fill_players(match, cells);
    cells[4] = say("%8d", match->watchers);
}

// It does not say who won, which would spoil the watching.
static void fill_kept(const Client *client, int index, Sentence cells[static CELLS_MAX]) {
    const MatchView *match = &client->watch.kept.matches.fights[index];
    time_t ended = (time_t)match->ended_s;
    struct tm date;
    fill_players(match, cells);
    if (!localtime_r(&ended, &date) || strftime(cells[4].text, sizeof cells[4].text, "%e %b %H:%M", &date) == 0) {
        cells[4] = say("?");
    }
}

static MatchList *list_on_show(App *app) {
    return app->stage == STAGE_LIVE ? &app->client->watch.live : &app->client->watch.kept;
}

static void move_in_matches(App *app, int change) {
    match_list_move(list_on_show(app), list_on_show(app)->cursor + change);
}

static void open_match(App *app, int index) {
    MatchList *list = list_on_show(app);
    match_list_move(list, index);
    if (index < list->matches.fights_count) {
        (app->stage == STAGE_LIVE ? watch_join : replay_fetch)(app->client, list->matches.fights[index].id);
    }
}

static void open_current_match(App *app, int unused) {
    open_match(app, list_on_show(app)->cursor);
}

static void go_back(App *app, int unused) {
    flow_turn_to(app->client, app->stage == STAGE_LIVE ? PAGE_VERSUS : app->client->watch.before_kept);
}

static void draw_matches(App *app, Canvas *canvas) {
    const MatchList *list = list_on_show(app);
    const char *keeper = app->client->watch.keeper;
    bool is_live = app->stage == STAGE_LIVE;
    Sentence title = keeper[0] != '\0' ? say("%s's replays", keeper) : say("Your replays");
    const char *if_empty = is_live ? "Nobody is fighting in public just now. This list keeps itself up to date."
                                   : "No replays yet. Every fight between two players is kept here for a while.";
    draw_heading(canvas, is_live ? "Live fights" : title.text, is_live ? "highest rated first" : "newest first");
    draw_table(
        app, canvas,
        &(Table){
            .columns =
                {{"Fight", 13}, {"Between", 20}, {"and", 20}, {"Turns", 6}, {is_live ? "Watching" : "Ended", 12}},
            .count = list->matches.fights_count,
            .cursor = list->cursor,
            .if_empty = list->has_arrived ? if_empty : "",
            .fill_row = is_live ? fill_live : fill_kept,
            .open = open_match,
        });
}

static KeyTable matches_keys(const App *app) {
    static const Binding rows[] = {
        LIST_KEYS(move_in_matches),
        {{PRESS_ENTER, ' '}, {open_current_match}, IN_FOOTER, "Enter", "watch"},
        {{PRESS_ESCAPE, 'q'}, {go_back}, IN_FOOTER, "Esc", "back"},
    };
    return KEY_TABLE(rows);
}

void show_replays(App *app, const char *name) {
    watch_list_kept(app->client, name);
}

const Screen live_screen = {
    .help = "Fights that are going on now, with each player's rating. You can join one midway.",
    .draw = draw_matches,
    .keys = matches_keys,
};

const Screen replays_screen = {
    .help = "Past fights between players, with their ratings at the time. Open one to step through it or to save it.",
    .draw = draw_matches,
    .keys = matches_keys,
};
