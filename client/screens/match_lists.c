// The leaderboards, and the lists of live and kept fights.
#include "client/model/contacts/profile.h"
#include "client/model/flow.h"
#include "client/model/ladder/ladder.h"
#include "client/model/trainers/trainer.h"
#include "client/model/watching/replay.h"
#include "client/model/watching/watch.h"
#include "client/screens/list.h"
#include "client/text/ladder.h"
#include "client/text/watching.h"
#include "client/ui/widgets.h"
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
    const LeaderView *leader = &client_ladder(client)->leaders.leaders[index];
    const StandingView *standing = client_ladder(client)->board == BOARD_DUEL ? &leader->duel : &leader->battle;
    cells[0] = say("%3d", index + 1);
    cells[1] = say(text_equal(leader->name, client_trainer(client)->name) ? TEXT_OWN_NAME : "%s", leader->name);
    cells[2] = say("%d ±%d", standing->rating, standing->deviation);
    cells[3] = say("%3d", standing->won);
    cells[4] = say("%4d", standing->lost);
    cells[5] = say("%12d", leader->caught);
}

static void open_leader(App *app, int index) {
    const Leaderboard *board = &client_ladder(app->client)->leaders;
    if (index < board->leaders_count) {
        profile_open(app->client, board->leaders[index].name);
    }
}

static void open_current_leader(App *app, int unused) {
    open_leader(app, app->state.cursor);
}

static void move_in_leaders(App *app, int change) {
    app->state.cursor =
        int_clamp(app->state.cursor + change, 0, int_max(0, client_ladder(app->client)->leaders.leaders_count - 1));
}

static void show_board(App *app, int board) {
    app->state.cursor = 0;
    ladder_show_board(app->client, (Board)board);
}

static void change_board(App *app, int change) {
    show_board(app, int_wrap((int)client_ladder(app->client)->board + change, BOARD_COUNT));
}

static void draw_leaders(App *app, Canvas *canvas) {
    const LadderMirror *ladder = client_ladder(app->client);
    draw_heading(canvas, TEXT_LEADERBOARDS, TEXT_BEST_FIRST);
    int x = 1;
    for (Board board = 0; board < BOARD_COUNT; board++) {
        x = draw_tab(app, canvas, x, board_label(board), board == ladder->board, (Command){show_board, (int)board});
    }
    draw_table(
        app, canvas,
        &(Table){
            .columns =
                {{"", 3}, {TEXT_PLAYER, 27}, {TEXT_RATING, 11}, {TEXT_WON, 5}, {TEXT_LOST, 6}, {TEXT_KINDS_CAUGHT, 12}},
            .titles_y = 3,
            .count = ladder->leaders.leaders_count,
            .cursor = app->state.cursor,
            .if_empty = ladder->has_leaders ? TEXT_NOBODY_IS_ON_THIS_BOARD_YET : NULL,
            .fill_row = fill_leader,
            .open = open_leader,
        });
}

static KeyTable leaders_keys(const App *app) {
    static const Binding rows[] = {
        {{PRESS_ENTER, ' '}, {open_current_leader}, IN_FOOTER, "Enter", LEGEND_PROFILE},
        {{PRESS_RIGHT, 'l', PRESS_TAB}, {change_board, 1}, IN_FOOTER, "←→", LEGEND_OTHER_BOARDS},
        {{PRESS_LEFT, 'h', PRESS_BACK_TAB}, {change_board, -1}, UNLISTED},
        LIST_KEYS(move_in_leaders),
        {{PRESS_ESCAPE, 'q'}, {command_turn_to, STAGE_VERSUS}, IN_FOOTER, "Esc", LEGEND_BACK},
    };
    return KEY_TABLE(rows);
}

const Screen leaders_screen = {
    .help = HELP_LEADERS,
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
    cells[0] = say("%s", match_label(match));
    cells[1] = say("%4d %s", match->first_rating, match->first);
    cells[2] = say("%4d %s", match->second_rating, match->second);
    cells[4] = say("%5d", match->turn);
}

static void fill_live(const Client *client, int index, Sentence cells[static CELLS_MAX]) {
    const MatchView *match = &client_watch(client)->live.matches.fights[index];
    fill_players(match, cells);
    cells[3] = say("%8d", match->watchers);
}

// It does not say who won, which would spoil the watching.
static void fill_kept(const Client *client, int index, Sentence cells[static CELLS_MAX]) {
    const MatchView *match = &client_watch(client)->kept.matches.fights[index];
    bool is_crowded = has_long_names(&client_watch(client)->kept.matches);
    time_t ended = (time_t)match->ended_s;
    struct tm date;
    fill_players(match, cells);
    if (!localtime_r(&ended, &date) ||
        strftime(cells[3].text, sizeof cells[3].text, is_crowded ? "%e %b" : "%e %b %H:%M", &date) == 0) {
        cells[3] = say("?");
    }
}

static MatchList *list_on_show(App *app) {
    return app->stage == STAGE_LIVE ? &client_watch(app->client)->live : &client_watch(app->client)->kept;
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
    flow_turn_to(app->client, app->stage == STAGE_LIVE ? STAGE_VERSUS : client_watch(app->client)->before_kept);
}

static void draw_matches(App *app, Canvas *canvas) {
    const MatchList *list = list_on_show(app);
    const char *replays_owner = client_watch(app->client)->replays_owner;
    bool is_live = app->stage == STAGE_LIVE;
    Sentence title = replays_owner[0] != '\0' ? say(TEXT_PLAYERS_REPLAYS, replays_owner) : say(TEXT_YOUR_REPLAYS);
    const char *if_empty = is_live ? TEXT_NO_LIVE_FIGHTS : TEXT_NO_REPLAYS_YET;
    bool is_crowded = has_long_names(&list->matches);
    int player_width = RATING_COLUMNS + (is_crowded ? NAME_COLUMNS : SHORT_NAME_COLUMNS);
    draw_heading(canvas, is_live ? TEXT_LIVE_FIGHTS : title.text,
                 is_live ? TEXT_HIGHEST_RATED_FIRST : TEXT_NEWEST_FIRST);
    draw_table(app, canvas,
               &(Table){
                   .columns = {{TEXT_FIGHT, 12},
                               {TEXT_BETWEEN, player_width},
                               {TEXT_AND, player_width},
                               {is_live ? TEXT_WATCHING : TEXT_ENDED, is_crowded ? 8 : 12},
                               {is_crowded ? NULL : TEXT_TURNS, 5}},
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
        {{PRESS_ENTER, ' '}, {open_current_match}, IN_FOOTER, "Enter", LEGEND_WATCH},
        LIST_KEYS(move_in_matches),
        {{PRESS_ESCAPE, 'q'}, {go_back}, IN_FOOTER, "Esc", LEGEND_BACK},
    };
    return KEY_TABLE(rows);
}

const Screen live_screen = {
    .help = HELP_LIVE,
    .extent = EXTENT_TALL,
    .draw = draw_matches,
    .keys = matches_keys,
};

const Screen replays_screen = {
    .help = HELP_REPLAYS,
    .extent = EXTENT_TALL,
    .draw = draw_matches,
    .keys = matches_keys,
};
