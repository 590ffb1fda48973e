#include "client/screens/bracket_view.h"

#include "client/model/tournaments/menus.h"
#include "client/model/tournaments/tournaments.h"
#include "client/text/tournaments.h"
#include "client/ui/widgets.h"
#include "common/base/number.h"

enum { ROUNDS_SHOWN = 3, MATCH_ROWS = 4, COLUMN_WIDTH_MAX = NAME_COLUMNS + 6, SCORE_COLUMNS = 4 };

// The part of the tree that is on show.
typedef struct Tree {
    App *app;
    Canvas *canvas;
    Rect rect;
    int first_round;
    int column_width;
    int scroll;
    void (*choose)(App *app, int match);
} Tree;

Style entrant_style(const Client *client, const PairingView *match, int side) {
    const char *name = side == 0 ? match->first : match->second;
    if (name && text_equal(name, client->link.player_name)) {
        return match->outcome == PAIRING_OPEN || match->won_by == side + 1 ? BOLD_INK(COLOUR_FLAME) : INK(COLOUR_LAMP);
    }
    if (match->outcome == PAIRING_OPEN) {
        return INK(COLOUR_TEXT);
    }
    return match->won_by == side + 1 ? BOLD_INK(COLOUR_TEXT) : INK(COLOUR_DIM);
}

// From the middle of a match to each of its two names.
static int reach_of(const Tree *tree, int round) {
    return 1 << (round - tree->first_round);
}

// Counted from the top of the whole tree.
static int middle_of(const Tree *tree, int round, int slot) {
    return (slot * MATCH_ROWS + MATCH_ROWS / 2) * reach_of(tree, round) - 1;
}

static int left_of(const Tree *tree, int round) {
    return tree->rect.x + (round - tree->first_round) * tree->column_width;
}

static void put(const Tree *tree, int x, int row, int width, Style style, const char *text) {
    int y = row - tree->scroll;
    if (y >= 0 && y < tree->rect.height) {
        canvas_fill(tree->canvas, (Rect){x, tree->rect.y + y, width, 1}, style);
        canvas_text(tree->canvas, x, tree->rect.y + y, width, style, text);
    }
}

static const char *winner_of(const PairingView *match) {
    if (!match || match->won_by == 0) {
        return NULL;
    }
    return match->won_by == 1 ? match->first : match->second;
}

// A match that has not been paired still shows whoever has got through to it.
static PairingView match_at(const TournamentView *view, int round, int slot) {
    const PairingView *match = tournament_match(view, round, slot);
    return match ? *match
                 : (PairingView){.first = winner_of(tournament_match(view, round - 1, 2 * slot)),
                                 .second = winner_of(tournament_match(view, round - 1, 2 * slot + 1))};
}

static void draw_joint(const Tree *tree, int x, int middle, int reach, Style style) {
    for (int row = middle - reach + 1; row < middle + reach; row++) {
        put(tree, x, row, 1, style, row == middle ? "├" : "│");
    }
    put(tree, x, middle - reach, 1, style, "╮");
    put(tree, x, middle + reach, 1, style, "╯");
}

static void draw_match(const Tree *tree, int round, int slot) {
    const TournamentMirror *mirror = client_tournaments(tree->app->client);
    PairingView match = match_at(&mirror->view, round, slot);
    bool is_current = round == tournament_shown_round(mirror) && slot == mirror->slot;
    int left = left_of(tree, round);
    int middle = middle_of(tree, round, slot);
    int reach = reach_of(tree, round);
    int joint_x = left + tree->column_width - 2;
    for (int side = 0; side < PAIRED; side++) {
        const char *name = side == 0 ? match.first : match.second;
        int row = side == 0 ? middle - reach : middle + reach;
        Style style = is_current ? STYLE_SELECTED : entrant_style(tree->app->client, &match, side);
        put(tree, left, row, tree->column_width - SCORE_COLUMNS - 1, style, name ? name : "");
        put(tree, joint_x - 3, row, 2, style,
            match.games_count > 0 ? say(" %d", side == 0 ? match.first_games : match.second_games).text : "");
        if (!name && match.round == 0 && !is_current) {
            for (int x = left; x < joint_x; x++) {
                put(tree, x, row, 1, INK(COLOUR_RULE), "─");
            }
        }
    }
    draw_joint(tree, joint_x, middle, reach, INK(is_current ? COLOUR_LAMP : COLOUR_RULE));
    const char *remark = match.round > 0 ? pairing_remark(&match) : "";
    put(tree, joint_x - 1 - text_columns(remark), middle, text_columns(remark),
        INK(match.live != 0 ? COLOUR_GOOD : COLOUR_FAINT), remark);
    int top = int_max(middle - reach - tree->scroll, 0);
    int bottom = int_min(middle + reach - tree->scroll, tree->rect.height - 1);
    if (top <= bottom) {
        app_add_hotspot(tree->app, (Rect){left, tree->rect.y + top, tree->column_width - 1, bottom - top + 1},
                        (Command){tree->choose, (int)match_row(round, slot).value});
    }
}

// The last column holds those who have won the last round on show.
static void draw_winners(const Tree *tree, int round, int slot) {
    const TournamentView *view = &client_tournaments(tree->app->client)->view;
    const PairingView *match = tournament_match(view, round, slot);
    if (winner_of(match)) {
        put(tree, left_of(tree, round + 1), middle_of(tree, round, slot),
            tree->rect.x + tree->rect.width - left_of(tree, round + 1),
            round == view->rounds ? BOLD_INK(COLOUR_LAMP) : entrant_style(tree->app->client, match, match->won_by - 1),
            winner_of(match));
    }
}

void draw_bracket(App *app, Canvas *canvas, Rect rect, void (*choose)(App *app, int match)) {
    const TournamentMirror *mirror = client_tournaments(app->client);
    const TournamentView *view = &mirror->view;
    int shown = int_min(view->rounds, ROUNDS_SHOWN);
    int current = tournament_shown_round(mirror);
    Tree tree = {.app = app,
                 .canvas = canvas,
                 .rect = {rect.x, rect.y + 1, rect.width, rect.height - 1},
                 .first_round = int_clamp(current - 1, 1, view->rounds - shown + 1),
                 .column_width = int_min(COLUMN_WIDTH_MAX, (rect.width + SCORE_COLUMNS + 2) / (shown + 1)),
                 .choose = choose};
    int height = (MATCH_ROWS << (view->rounds - tree.first_round)) - 1;
    int last = tree.first_round + shown - 1;
    int page = (tree.rect.height + 1) / MATCH_ROWS * MATCH_ROWS; // whole matches of the first column
    int middle = middle_of(&tree, current, mirror->slot);
    int quarter =
        MATCH_ROWS << (ROUNDS_SHOWN - 1); // the rows of one match of the last column, and all that leads to it
    tree.scroll = int_clamp(middle / quarter * quarter - (page - quarter) / 2, 0, height - tree.rect.height);
    for (int round = tree.first_round; round <= last + 1; round++) {
        canvas_text(canvas, left_of(&tree, round), rect.y, tree.column_width, INK(COLOUR_DIM),
                    round > view->rounds ? TEXT_WINNER : word_round(view, round).text);
    }
    for (int round = tree.first_round; round <= last; round++) {
        for (int slot = 0; slot < 1 << (view->rounds - round); slot++) {
            draw_match(&tree, round, slot);
            if (round == last) {
                draw_winners(&tree, round, slot);
            }
        }
    }
    if (height > tree.rect.height) {
        draw_scrollbar(canvas, (Rect){rect.x + rect.width, tree.rect.y, 1, tree.rect.height}, tree.scroll, height);
    }
}
