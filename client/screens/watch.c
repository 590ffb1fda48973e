// Someone else's fight, live or replayed.
#include "client/model/watching/watch.h"
#include "client/model/flow.h"
#include "client/model/watching/replay.h"
#include "client/screens/arena_view.h"
#include "client/screens/fight_parts.h"
#include "client/screens/kits_view.h"
#include "client/screens/team_parts.h"
#include "client/text/attire.h"
#include "client/text/common.h"
#include "client/text/screens.h"
#include "client/text/watching.h"
#include "client/ui/widgets.h"

enum { LOG_Y = ARENA_BOTTOM + 1, LAST_Y = SCREEN_HEIGHT - 2 };

// All but the row between the arena and the log.
static void draw_watched_fight(App *app, Canvas *canvas, const Playback *fight, const char *manner) {
    bool is_over = fight->view.has_result && !fight->is_playing;
    draw_heading(canvas, word_watched_title(&fight->view).text,
                 say(TEXT_WATCHED_TURN, manner, view_battle_turn(&fight->view)).text);
    Rect arena = {0, 1, SCREEN_WIDTH, ARENA_BOTTOM - 1};
    if (fight->view.pick > 0 || app->state.shows_teams) {
        const Replay *replay = &client_replay(app->client)->replay;
        draw_shown_teams(app->client, canvas, arena, &fight->view, fight->cast ? replay->turns : &fight->view);
    } else {
        draw_arena((FightScene){app->client, fight}, canvas, arena);
    }
    canvas_fill(canvas, (Rect){0, ARENA_BOTTOM, SCREEN_WIDTH, 1}, (Style){COLOUR_TEXT, COLOUR_PANEL, PLAIN});
    draw_log(app, canvas, fight, LOG_Y, LAST_Y + !is_over);
    if (is_over) {
        draw_strip(canvas, LAST_Y, COLOUR_LAMP, word_watched_result(&fight->view).text);
    }
}

static void draw_names(Canvas *canvas, const FightView *view) {
    if (view_is_double(view)) {
        return; // its plates name the trainers
    }
    canvas_text(canvas, 1, ARENA_BOTTOM, SCREEN_WIDTH / 2 - 1, INK(COLOUR_DIM),
                word_titled(side_name(view, SIDE_YOU), view->attire.title).text);
    draw_flush_right(canvas, SCREEN_WIDTH - 1, ARENA_BOTTOM, INK(COLOUR_DIM),
                     word_titled(side_name(view, SIDE_FOE), view->foe_attire.title).text);
}

static void draw_watch(App *app, Canvas *canvas) {
    const Playback *fight = &client_watch(app->client)->fight;
    if (!fight->is_open) {
        draw_heading(canvas, TEXT_FINDING_A_SEAT, "");
        return;
    }
    if (app->state.shows_kits) {
        draw_kits(app, canvas, fight);
        return;
    }
    draw_watched_fight(app, canvas, fight, TEXT_LIVE);
    if (fight->view.has_clock && !fight->view.has_result) {
        draw_clocks((FightScene){app->client, fight}, canvas, ARENA_BOTTOM);
    } else {
        draw_names(canvas, &fight->view);
    }
}

static void hurry(App *app, int unused) {
    playback_hurry(&client_watch(app->client)->fight, app->client->now_ms);
}

static void stop_watching(App *app, int unused) {
    flow_turn_to(app->client, client_watch(app->client)->before_fight);
}

static void toggle_teams(App *app, int unused) {
    app->state.shows_teams = !app->state.shows_teams;
}

static KeyTable watch_keys(const App *app) {
    static const Binding rows[] = {
        {{PRESS_ENTER, ' '}, {hurry}, IN_FOOTER, "Enter", LEGEND_HURRY},
        LOG_KEYS,
        {{PRESS_ESCAPE}, {stop_watching}, IN_FOOTER, "Esc", LEGEND_STOP_WATCHING},
    };
    const Playback *fight = &client_watch(app->client)->fight;
    KeyTable keys = with_teams_key(KEY_TABLE(rows), &fight->view, (Command){toggle_teams});
    return app->state.shows_kits ? kits_keys(fight) : with_kits_key(keys, fight);
}

static Landscape watched_landscape(const Client *client) {
    return landscape_of_fight(&client_watch(client)->fight);
}

const Screen watch_screen = {
    .landscape = watched_landscape,
    .has_talk = true,
    .help = HELP_WATCH,
    .draw = draw_watch,
    .keys = watch_keys,
};

static void go_to(App *app, int step) {
    app->state.scroll = 0;
    replay_go_to(app->client, step);
}

static void draw_replay(App *app, Canvas *canvas) {
    enum { METER_WIDTH = 34 };
    const ReplayPlayer *player = client_replay(app->client);
    draw_watched_fight(app, canvas, &player->fight, player->is_autoplaying ? TEXT_PLAYING : TEXT_REPLAY);
    draw_names(canvas, &player->fight.view);
    Rect meter = {(SCREEN_WIDTH - METER_WIDTH) / 2, ARENA_BOTTOM, METER_WIDTH, 1};
    draw_meter(canvas, meter, player->step + 1, player->replay.turns_count, COLOUR_LAMP);
    for (int i = 0; i < METER_WIDTH; i++) {
        app_add_hotspot(app, (Rect){meter.x + i, meter.y, 1, 1},
                        (Command){go_to, ((i + 1) * player->replay.turns_count - 1) / METER_WIDTH});
    }
    if (player->note[0] != '\0') {
        Rect box = {0, LOG_Y, SCREEN_WIDTH, LAST_Y + 1 - LOG_Y};
        draw_box(canvas, box, COLOUR_LAMP, "");
        draw_paragraph(canvas, (Rect){2, box.y + 1, box.width - 4, 3}, INK(COLOUR_TEXT), player->note);
        canvas_text(canvas, 2, LAST_Y - 1, box.width - 4, INK(COLOUR_DIM), TEXT_HOW_TO_PLAY_A_FILE);
    }
}

static void go_on(App *app, int unused) {
    app->state.scroll = 0;
    replay_go_on(app->client);
}

static void jump(App *app, int change) {
    go_to(app, client_replay(app->client)->step + change);
}

static void toggle_autoplay(App *app, int unused) {
    replay_toggle_autoplay(app->client);
}

static void save(App *app, int unused) {
    replay_save(app->client);
}

static void close_replay(App *app, int unused) {
    if (client_replay(app->client)->is_from_file) {
        command_quit(app, 0);
    } else {
        flow_turn_to(app->client, client_replay(app->client)->came_from);
    }
}

static KeyTable replay_keys(const App *app) {
    static const Binding rows[] = {
        {{'s'}, {save}, IN_FOOTER, "s", LEGEND_SAVE},
        {{PRESS_RIGHT, 'l', PRESS_ENTER}, {go_on}, IN_FOOTER, "←→", LEGEND_STEP},
        {{PRESS_LEFT, 'h', PRESS_BACKSPACE}, {jump, -1}, UNLISTED},
        {{' ', 'a'}, {toggle_autoplay}, IN_FOOTER, "Space", LEGEND_PLAY_OR_PAUSE},
        {{PRESS_END}, {jump, REPLAY_TURNS_MAX}, IN_HELP, "Home End", LEGEND_FIRST_OR_LAST},
        {{PRESS_HOME}, {jump, -REPLAY_TURNS_MAX}, UNLISTED},
        LOG_KEYS,
        {{PRESS_ESCAPE, 'q'}, {close_replay}, IN_FOOTER, "Esc", LEGEND_CLOSE},
    };
    int skipped = !replay_can_be_saved(app->client);
    return with_teams_key(key_table(rows + skipped, COUNT_OF(rows) - skipped), &client_replay(app->client)->fight.view,
                          (Command){toggle_teams});
}

static Landscape replayed_landscape(const Client *client) {
    return landscape_of_fight(&client_replay(client)->fight);
}

const Screen replay_screen = {
    .landscape = replayed_landscape,
    .help = HELP_REPLAY,
    .draw = draw_replay,
    .keys = replay_keys,
};
