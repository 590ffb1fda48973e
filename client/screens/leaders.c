// The leaderboards.
#include "client/model/contacts/profile.h"
#include "client/model/ladder/ladder.h"
#include "client/model/trainers/trainer.h"
#include "client/screens/list.h"
#include "client/screens/table.h"
#include "client/text/ladder.h"
#include "client/ui/widgets.h"
#include "common/base/number.h"

static void fill_leader(const Client *client, int index, Sentence cells[static CELLS_MAX]) {
    const LeaderView *leader = &client_ladder(client)->leaders.leaders[index];
    const StandingView *standing = client_ladder(client)->board == BOARD_DUEL ? &leader->duel : &leader->battle;
    cells[0] = say("%3d", index + 1);
    cells[1] = say(text_equal(leader->name, client_trainer(client)->name) ? TEXT_OWN_NAME : "%s", leader->name);
    cells[2] = word_stars(standing);
    cells[3] = say("%d ±%d", standing->rating, standing->deviation);
    cells[4] = say("%3d", standing->won);
    cells[5] = say("%4d", standing->lost);
    cells[6] = say("%12d", leader->caught);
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
    draw_table(app, canvas,
               &(Table){
                   .columns = {{"", 3},
                               {TEXT_PLAYER, 26},
                               {TEXT_STARS, 8},
                               {TEXT_RATING, 9},
                               {TEXT_WON, 4},
                               {TEXT_LOST, 4},
                               {TEXT_KINDS_CAUGHT, 12}},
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
