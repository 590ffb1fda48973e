// The leaderboards, and the lists of live and kept fights.
#include "client/screens/screens.h"

#include "client/screens/list.h"
#include "client/screens/social.h"
#include "client/screens/versus.h"
#include "client/ui/match_wording.h"
#include "common/base/number.h"

#include <time.h>

enum { CELLS_MAX = 6, GAP = 2 };

typedef struct Column {
    const char *title;
    int width;
} Column;

typedef struct Table {
    Column columns[CELLS_MAX];
    int titles_y;
    int count;
    int cursor;
    const char *if_empty; // NULL until the rows have arrived
    void (*fill_row)(const Client *client, int index, Sentence cells[static CELLS_MAX]);
    void (*open)(App *app, int index);
} Table;

static void draw_cells(App *app, Canvas *canvas, ListRow row, const void *context) {
    const Table *table = context;
    Sentence cells[CELLS_MAX] = {0};
    table->fill_row(app->client, row.index, cells);
    for (int i = 0, x = 1; i < CELLS_MAX && table->columns[i].title; x += table->columns[i++].width + GAP) {
        canvas_text(canvas, x, row.rect.y, table->columns[i].width, row_style(row, INK(COLOUR_TEXT)), cells[i].text);
    }
}

static void draw_table(App *app, Canvas *canvas, const Table *table) {
    for (int i = 0, x = 1; table->count > 0 && i < CELLS_MAX && table->columns[i].title;
         x += table->columns[i++].width + GAP) {
        canvas_text(canvas, x, table->titles_y, table->columns[i].width, INK(COLOUR_DIM), table->columns[i].title);
    }
    draw_list(app, canvas,
              &(List){.rect = list_rect(canvas, table->titles_y + 1, SCREEN_WIDTH),
                      .count = table->count,
                      .cursor = table->cursor,
                      .if_empty = table->if_empty,
                      .draw_row = draw_cells,
                      .context = table,
                      .on_click = table->open});
}

static void fill_leader(const Client *client, int index, Sentence cells[static CELLS_MAX]) {
    const LeaderView *leader = &client->ladder.leaders.leaders[index];
    const StandingView *standing = client->ladder.board == BOARD_DUEL ? &leader->duel : &leader->battle;
    cells[0] = say("%3d", index + 1);
    cells[1] = say("%s%s", leader->name, text_equal(leader->name, client->trainer.name) ? " (you)" : "");
    cells[2] = say("%d ±%d", standing->rating, standing->deviation);
    cells[3] = say("%3d", standing->won);
    cells[4] = say("%4d", standing->lost);
    cells[5] = say("%12d", leader->caught);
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
    draw_heading(canvas, "Leaderboards", "best first");
    int x = 1;
    for (Board board = 0; board < BOARD_COUNT; board++) {
        x = draw_tab(app, canvas, x, board_label(board), board == ladder->board, (Command){show_board, (int)board});
    }
    draw_table(app, canvas,
               &(Table){
                   .columns = {{"", 3}, {"Player", 27}, {"Rating", 11}, {"Won", 5}, {"Lost", 6}, {"Kinds caught", 12}},
                   .titles_y = 3,
                   .count = ladder->leaders.leaders_count,
                   .cursor = app->state.cursor,
                   .if_empty = ladder->has_leaders
                                   ? "Nobody is on this board yet.\nOne rated fight would put you at the top."
                                   : NULL,
                   .fill_row = fill_leader,
                   .open = open_leader,
               });
}

static KeyTable leaders_keys(const App *app) {
    static const Binding rows[] = {
        {{PRESS_ENTER, ' '}, {open_current_leader}, IN_FOOTER, "Enter", "profile"},
        {{PRESS_RIGHT, 'l', PRESS_TAB}, {change_board, 1}, IN_FOOTER, "←→", "other boards"},
        {{PRESS_LEFT, 'h', PRESS_BACK_TAB}, {change_board, -1}, UNLISTED},
        LIST_KEYS(move_in_leaders),
        {{PRESS_ESCAPE, 'q'}, {command_turn_to, PAGE_VERSUS}, IN_FOOTER, "Esc", "back"},
    };
    return KEY_TABLE(rows);
}

const Screen leaders_screen = {
    .help =
        "The best hundred on this server. A rating starts at 1500, and the number after it is how unsure it still is.",
    .extent = EXTENT_TALL,
    .draw = draw_leaders,
    .keys = leaders_keys,
};

enum { RATING_COLUMNS = 5, SHORT_NAME_COLUMNS = 15 };

// Long names take the room of the turns and of the time of day.
static bool has_long_names(const Matches *matches) {
    bool is_long = false;
    for (int i = 0; i < matches->fights_count; i++) {
        const MatchView *match = &matches->fights[i];
        is_long |= int_max(text_columns(match->first), text_columns(match->second)) > SHORT_NAME_COLUMNS;
    }
    return is_long;
}

static void fill_players(const MatchView *match, Sentence cells[static CELLS_MAX]) {
    cells[0] = say("%s%s", match->rated ? "rated " : "", words_at(&match_kind_words, (int)match->kind));
    cells[1] = say("%4d %s", match->first_rating, match->first);
    cells[2] = say("%4d %s", match->second_rating, match->second);
    cells[4] = say("%5d", match->turn);
}

static void fill_live(const Client *client, int index, Sentence cells[static CELLS_MAX]) {
    const MatchView *match = &client->watch.live.matches.fights[index];
    fill_players(match, cells);
    cells[3] = say("%8d", match->watchers);
}

// It does not say who won, which would spoil the watching.
static void fill_kept(const Client *client, int index, Sentence cells[static CELLS_MAX]) {
    const MatchView *match = &client->watch.kept.matches.fights[index];
    bool is_crowded = has_long_names(&client->watch.kept.matches);
    time_t ended = (time_t)match->ended_s;
    struct tm date;
    fill_players(match, cells);
    if (!localtime_r(&ended, &date) ||
        strftime(cells[3].text, sizeof cells[3].text, is_crowded ? "%e %b" : "%e %b %H:%M", &date) == 0) {
        cells[3] = say("?");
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
    const char *if_empty = is_live ? "Nobody is fighting in public just now.\nThis list keeps itself up to date."
                                   : "No replays yet.\nEvery fight between two players is kept here for a while.";
    bool is_crowded = has_long_names(&list->matches);
    int player_width = RATING_COLUMNS + (is_crowded ? NAME_COLUMNS : SHORT_NAME_COLUMNS);
    draw_heading(canvas, is_live ? "Live fights" : title.text, is_live ? "highest rated first" : "newest first");
    draw_table(app, canvas,
               &(Table){
                   .columns = {{"Fight", 12},
                               {"Between", player_width},
                               {"And", player_width},
                               {is_live ? "Watching" : "Ended", is_crowded ? 8 : 12},
                               {is_crowded ? NULL : "Turns", 5}},
                   .titles_y = 2,
                   .count = list->matches.fights_count,
                   .cursor = list->cursor,
                   .if_empty = list->has_arrived ? if_empty : NULL,
                   .fill_row = is_live ? fill_live : fill_kept,
                   .open = open_match,
               });
}

static KeyTable matches_keys(const App *app) {
    static const Binding rows[] = {
        {{PRESS_ENTER, ' '}, {open_current_match}, IN_FOOTER, "Enter", "watch"},
        LIST_KEYS(move_in_matches),
        {{PRESS_ESCAPE, 'q'}, {go_back}, IN_FOOTER, "Esc", "back"},
    };
    return KEY_TABLE(rows);
}

void show_replays(App *app, const char *name) {
    watch_list_kept(app->client, name);
}

const Screen live_screen = {
    .help = "Fights that are going on now, with each player's rating. You can join one midway.",
    .extent = EXTENT_TALL,
    .draw = draw_matches,
    .keys = matches_keys,
};

const Screen replays_screen = {
    .help = "Past fights between players, with their ratings at the time. Open one to step through it or to save it.",
    .extent = EXTENT_TALL,
    .draw = draw_matches,
    .keys = matches_keys,
};
