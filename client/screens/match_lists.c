// The lists of live and kept fights.
#include "client/model/flow.h"
#include "client/model/watching/replay.h"
#include "client/model/watching/watch.h"
#include "client/screens/list.h"
#include "client/screens/table.h"
#include "client/text/fights.h"
#include "client/text/watching.h"
#include "client/ui/widgets.h"
#include "common/base/number.h"

#include <time.h>

enum { RATING_COLUMNS = 5, SHORT_NAME_COLUMNS = 15 };

// Long names take the room of the turns and of the time of day.
static bool has_long_names(const Matches *matches) {
    bool is_long = false;
    for (int i = 0; i < matches->fights_count; i++) {
        const MatchView *match = &matches->fights[i];
        is_long |= int_max(text_columns(match->first), text_columns(match->second)) > SHORT_NAME_COLUMNS;
        is_long |= match->first_mate || match->second_mate;
    }
    return is_long;
}

// A pair has no rating.
static Sentence word_team(int rating, const char *leader, const char *mate) {
    return mate ? word_match_team(leader, mate) : say("%4d %s", rating, leader);
}

static void fill_players(const MatchView *match, Sentence cells[static CELLS_MAX]) {
    cells[0] = say("%s", match_label(match));
    cells[1] = word_team(match->first_rating, match->first, match->first_mate);
    cells[2] = word_team(match->second_rating, match->second, match->second_mate);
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
