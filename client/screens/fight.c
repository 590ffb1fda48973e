// A fight: the arena, the log of what happened, and the choices.
#include "client/model/fights/fight.h"
#include "client/model/fights/challenges.h"
#include "client/model/fights/fight_menus.h"
#include "client/model/fights/outlook.h"
#include "client/model/hints/hints.h"
#include "client/screens/arena_view.h"
#include "client/screens/double_arena.h"
#include "client/screens/effects.h"
#include "client/screens/fight_exits.h"
#include "client/screens/fight_parts.h"
#include "client/screens/forecast_view.h"
#include "client/screens/in_person_view.h"
#include "client/screens/kits_view.h"
#include "client/screens/list.h"
#include "client/screens/surroundings.h"
#include "client/screens/team_parts.h"
#include "client/text/doubles.h"
#include "client/text/group.h"
#include "client/ui/widgets.h"
#include "common/base/number.h"

static const Rect ARENA = {0, 1, SCREEN_WIDTH, ARENA_BOTTOM - 1};

// The choices and their advice sit on the footer, and the log has the rows between them and the arena.
static int menu_y(const Canvas *canvas) {
    return canvas->frame.height - 3;
}

static void choose(App *app, int index) {
    Menu menu;
    screen_menu(app, &menu);
    if (index < menu.count) {
        app->state.scroll = 0;
        bool is_reserve = fight_needs_reserve(app->client);
        command_choose_index(app, index);
        app->state.cursor = is_reserve ? 0 : app->state.cursor; // a place in the party is no place among the actions
    }
}

// A key that comes just as the playback ends was meant to hurry it, or to walk on.
static bool is_late_press(const App *app) {
    enum { LATE_PRESS_MS = 300 };
    return app->client->now_ms - client_fight(app->client)->next_beat_ms < LATE_PRESS_MS;
}

static void choose_current(App *app, int unused) {
    if (!is_late_press(app)) {
        choose(app, app->state.cursor);
    }
}

static void move(App *app, int change) {
    if (!is_late_press(app)) {
        command_move_in_menu(app, change);
    }
}

static void ask_rematch(App *app, int unused) {
    challenges_rematch(app->client);
}

static void leave(App *app, int unused) {
    fight_leave(app->client);
}

// Spreads the choices out if there is room. With none to spare, each shares a space with the next.
static int gap_between_choices(const Menu *menu) {
    int spare = SCREEN_WIDTH;
    for (int i = 0; i < menu->count; i++) {
        spare -= text_columns(menu->rows[i].label) + 4;
    }
    return spare < 0 ? -1 : int_min(2, spare / int_max(1, menu->count - 1));
}

static void draw_menu(App *app, Canvas *canvas) {
    Menu menu;
    screen_menu(app, &menu);
    int count = menu.count;
    int gap = gap_between_choices(&menu);
    int x = 0;
    for (int i = 0; i < count; i++) {
        bool is_current = i == app->state.cursor;
        Style style = is_current ? STYLE_SELECTED : INK(menu.rows[i].is_unavailable ? COLOUR_FAINT : COLOUR_TEXT);
        Style key_style = is_current || menu.rows[i].is_unavailable ? style : BOLD_INK(COLOUR_LAMP);
        // A choice that is not legal shows no key, so that the difference does not rest on colour.
        ShownKeys key = keymap_show(&app->keymap, say("%d", i + 1).text);
        if (is_current) {
            canvas_rune(canvas, x, menu_y(canvas), ' ', style);
        }
        int end = canvas_print(canvas, x + 1, menu_y(canvas), 2, key_style, "%s ",
                               menu.rows[i].is_unavailable ? "-" : key.text);
        end = canvas_print(canvas, end, menu_y(canvas), 12, style, "%s ", menu.rows[i].label);
        app_add_hotspot(app, (Rect){x, menu_y(canvas), end - x, 1}, (Command){choose, i});
        x = end + gap;
    }
    Action current = (Action)menu.rows[int_min(app->state.cursor, count - 1)].value;
    draw_advice(app->client, canvas, (Rect){1, menu_y(canvas) + 1, LOG_WIDTH + 1, 1}, current);
    const FightView *view = &client_fight(app->client)->view;
    if (view_is_double(view)) {
        draw_double_cards(app->client, canvas, ARENA, current);
    } else if (!app->popup.is_open && fight_kind_is_in_person(view->kind)) {
        draw_moves(canvas, view, ARENA, current);
    } else if (!app->popup.is_open) {
        draw_forecasts(app->client, canvas, ARENA, current);
        draw_stakes(app->client, canvas, ARENA, current);
    }
}

// After a faint. It is in view at once, but has no keys or cursor until a key would count.
static void draw_party(App *app, Canvas *canvas, bool is_ready) {
    Menu menu;
    screen_menu(app, &menu);
    int width = 0;
    for (int i = 0; i < menu.count; i++) {
        width = int_clamp(text_columns(menu.rows[i].label) + 8, width, SCREEN_WIDTH - 2);
    }
    Rect box = {1, ARENA_BOTTOM - 2 - menu.count, width, 2 + menu.count};
    draw_box(canvas, box, COLOUR_LAMP, menu.title.text);
    for (int i = 0; i < menu.count; i++) {
        MenuItem item = menu_item(&menu, i, choose);
        item.shortcut = is_ready ? item.shortcut : ' ';
        draw_menu_item(app, canvas, (Rect){box.x + 1, box.y + 1 + i, box.width - 2, 1}, item,
                       is_ready && i == app->state.cursor);
    }
    canvas_text(canvas, 1, menu_y(canvas), LOG_WIDTH, BOLD_INK(COLOUR_LAMP), refusal_text(REFUSAL_MUST_SWITCH));
    const FightView *view = &client_fight(app->client)->view;
    const char *advice = view_is_double(view) ? TEXT_MATCHUP_WITH_TWO : TEXT_MATCHUP_ADVICE;
    canvas_text(canvas, 1, menu_y(canvas) + 1, LOG_WIDTH, INK(COLOUR_DIM), view->foe.hp > 0 ? advice : "");
}

static void draw_rematch(const App *app, Canvas *canvas) {
    const Client *client = app->client;
    Rematch rematch = challenges_rematch_state(client);
    Rect row = {0, menu_y(canvas), SCREEN_WIDTH, 1};
    if (rematch == REMATCH_OFFERED) {
        draw_centred(
            canvas, row, BOLD_INK(COLOUR_MOON),
            say(TEXT_REMATCH_OFFERED, challenges_rematch_offer(client)->name, with_keys(app, "{F5}").text).text);
    } else if (rematch == REMATCH_ASKED) {
        draw_centred(canvas, row, INK(COLOUR_MOON), say(TEXT_REMATCH_ASKED, challenges_awaited(client)).text);
    }
}

static void draw_result(App *app, Canvas *canvas) {
    const FightView *view = &client_fight(app->client)->view;
    Colour colour = view->result == RESULT_FLED ? COLOUR_DIM : COLOUR_GOOD;
    draw_rematch(app, canvas);
    draw_strip(canvas, menu_y(canvas) + 1, view->result == RESULT_LOST ? COLOUR_BAD : colour, word_result(view).text);
    app_add_hotspot(app, (Rect){0, 0, SCREEN_WIDTH, menu_y(canvas) + 2}, (Command){leave});
}

// The choices are not shown while a key for one of them might be dropped.
static bool is_getting_ready(const App *app) {
    const Client *client = app->client;
    return fight_is_held(client) ||
           (fight_phase(client) == PHASE_CHOOSING && key_filter_is_up(&app->key_filter, client->now_ms));
}

static void draw_fight(App *app, Canvas *canvas) {
    const Client *client = app->client;
    const FightView *view = &client_fight(client)->view;
    if (app->state.shows_kits) {
        draw_kits(app, canvas, client_fight(client));
        return;
    }
    char turn[32];
    text_format(turn, sizeof turn, TEXT_TURN, view_battle_turn(view));
    draw_heading(canvas, word_fight_title(view).text, view->has_result ? "" : turn);
    FightScene scene = {client, client_fight(client)};
    draw_arena(scene, canvas, ARENA);
    if (fight_is_timed(client)) {
        draw_clocks(scene, canvas, ARENA_BOTTOM);
    }
    bool has_hint = draw_hint(app, canvas, menu_y(canvas) - 1);
    hints_note_shown(app->client);
    int log_y = ARENA_BOTTOM + fight_is_timed(client);
    if (fight_phase(client) != PHASE_PLAYING) {
        log_y += draw_threats(canvas, view, log_y);
        draw_held_stance(canvas, view, ARENA);
    }
    draw_log(app, canvas, client_fight(client), log_y, menu_y(canvas) - has_hint);
    canvas_fill(canvas, (Rect){0, menu_y(canvas), SCREEN_WIDTH, 2}, (Style){COLOUR_TEXT, COLOUR_TRAY, PLAIN});
    if (fight_needs_reserve(client)) {
        draw_party(app, canvas, !is_getting_ready(app));
        return;
    }
    if (is_getting_ready(app)) {
        draw_strip(canvas, menu_y(canvas), COLOUR_LAMP, TEXT_GET_READY);
        return;
    }
    switch (fight_phase(client)) {
    case PHASE_PLAYING: add_skipping_hotspot(app, canvas); break;
    case PHASE_CHOOSING: draw_menu(app, canvas); break;
    case PHASE_WAITING:
        if (view_is_double(view)) {
            draw_double_cards(client, canvas, ARENA, ACTION_COUNT);
        }
        if (view_is_group(view) && !calls_await(&client->link.calls, METHOD_battle_choose)) {
            canvas_text(canvas, 1, menu_y(canvas), LOG_WIDTH, INK(COLOUR_MOON), word_waiting_in_group(view).text);
        }
        if (view->foe.trainer && !calls_await(&client->link.calls, METHOD_battle_choose)) {
            canvas_print(canvas, 1, menu_y(canvas), LOG_WIDTH, INK(COLOUR_MOON), TEXT_WAITING_FOR_CHOICE,
                         word_awaited(view).text);
        }
        break;
    case PHASE_OVER:
        if (!key_filter_is_up(&app->key_filter, client->now_ms)) {
            draw_result(app, canvas);
        }
        break;
    }
}

// The cursor starts on what a hint asks for. After a faint it starts at the top of the party.
static void show_turn(App *app) {
    const FightView *view = &client_fight(app->client)->view;
    app->state.scroll = 0;
    if (view_actor(view)->hp <= 0) {
        app->state.cursor = 0;
        return;
    }
    Menu menu;
    screen_menu(app, &menu);
    app->state.cursor = app->state.cursor < menu.count ? app->state.cursor : 0; // never from slip onto run
    for (int i = 0; i < menu.count; i++) {
        app->state.cursor = menu.rows[i].value == hint_action(app->client) ? i : app->state.cursor;
    }
    for (int i = 0; i < menu.count && menu.rows[app->state.cursor].is_unavailable && view->choices_count > 0; i++) {
        app->state.cursor = i;
    }
}

static KeyTable keys_of_phase(const App *app) {
    static const Binding choosing[] = {
        {{'1'}, {choose, ANY_DIGIT}, IN_FOOTER, "1 2 3…", LEGEND_CHOOSE},
        {{PRESS_RIGHT}, {move, 1}, IN_FOOTER, "←→", LEGEND_LEARN_ABOUT_EACH},
        {{PRESS_LEFT}, {move, -1}, UNLISTED},
        {{PRESS_WHEEL_DOWN}, {move, 1}, UNLISTED},
        {{PRESS_WHEEL_UP}, {move, -1}, UNLISTED},
        {{PRESS_ENTER, ' '}, {choose_current}, IN_FOOTER, "Enter", LEGEND_CHOOSE},
        LOG_KEYS,
    };
    static const Binding replacing[] = {
        {{'1'}, {choose, ANY_DIGIT}, IN_FOOTER, "1 2 3…", LEGEND_SEND_OUT},
        {{PRESS_DOWN, PRESS_WHEEL_DOWN}, {move, 1}, IN_FOOTER, "↑↓", LEGEND_MOVE},
        {{PRESS_UP, PRESS_WHEEL_UP}, {move, -1}, UNLISTED},
        {{PRESS_ENTER, ' '}, {choose_current}, IN_FOOTER, "Enter", LEGEND_CHOOSE},
        {{PRESS_PAGE_UP}, {command_scroll_log, 1}, IN_FOOTER, "PgUp PgDn", LEGEND_READ_BACK},
        {{PRESS_PAGE_DOWN}, {command_scroll_log, -1}, UNLISTED},
    };
    static const Binding waiting[] = {
        LOG_KEYS,
    };
    static const Binding over[] = {
        {{PRESS_ENTER, ' ', PRESS_ESCAPE}, {leave}, IN_FOOTER, "Enter", LEGEND_GO_ON},
        LOG_KEYS,
        {{PRESS_F5}, {ask_rematch}, IN_FOOTER, "F5", LEGEND_REMATCH},
    };
    switch (fight_phase(app->client)) {
    case PHASE_PLAYING: return skipping_keys();
    case PHASE_CHOOSING:
        return with_exits_key(fight_needs_reserve(app->client) ? KEY_TABLE(replacing) : KEY_TABLE(choosing), IN_HELP);
    case PHASE_WAITING: return with_exits_key(KEY_TABLE(waiting), IN_FOOTER);
    case PHASE_OVER: break;
    }
    return key_table(over, COUNT_OF(over) - !client_fight(app->client)->view.rematch);
}

static void show_teams(App *app, int unused) {
    picking_ask_for_teams(app->client, true);
}

static KeyTable fight_keys(const App *app) {
    const Playback *fight = client_fight(app->client);
    if (app->state.shows_kits) {
        return kits_keys(fight);
    }
    if (is_getting_ready(app)) {
        return (KeyTable){0};
    }
    KeyTable keys = with_teams_key(keys_of_phase(app), &fight->view, (Command){show_teams});
    return is_first_battle(app->client) ? keys : with_kits_key(keys, fight);
}

const Screen fight_screen = {
    .landscape = fight_landscape,
    .menu = fight_menu,
    .interrupts = true,
    .has_talk = true,
    .help = HELP_FIGHT,
    .extent = EXTENT_LOG,
    .draw = draw_fight,
    .keys = fight_keys,
    .on_show = show_turn,
};
