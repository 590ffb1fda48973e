// A fight: the arena, the log of what happened, and the choices.
#include "client/model/fights/fight.h"
#include "client/model/accounts/menus.h"
#include "client/model/fights/challenges.h"
#include "client/model/fights/fight_menus.h"
#include "client/model/hints/hints.h"
#include "client/screens/arena_view.h"
#include "client/screens/effects.h"
#include "client/screens/fight_parts.h"
#include "client/screens/list.h"
#include "client/screens/surroundings.h"
#include "client/ui/widgets.h"
#include "common/base/number.h"

enum { MENU_Y = ARENA_BOTTOM + 5 };

static void choose(App *app, int index) {
    Menu menu;
    screen_menu(app, &menu);
    if (index < menu.count) {
        app->state.scroll = 0;
        command_choose_index(app, index);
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

static void ask_to_forfeit(App *app, int unused) {
    popup_show(app, forfeit_menu, NULL);
}

static void ask_to_quit(App *app, int unused) {
    popup_show(app, fight_is_timed(app->client) ? fight_quit_menu : quit_menu, NULL);
}

// Returns the column for the next part.
static int draw_advice_part(Canvas *canvas, int x, Style style, const char *text) {
    return text[0] != '\0' ? canvas_text(canvas, x, MENU_Y + 1, LOG_WIDTH + 1 - x, style, text) + 1 : x;
}

static void draw_advice(const Client *client, Canvas *canvas, Action action) {
    FightAdvice advice = fight_advice(client, action);
    int x = advice.attack
                ? draw_advice_part(canvas, 1, INK(colour_of_type(advice.attack->type)), advice.attack_line.text)
                : 1;
    x = draw_advice_part(canvas, x, INK(advice.is_urgent ? COLOUR_LAMP : COLOUR_DIM), advice.text.text);
    draw_advice_part(canvas, x, BOLD_INK(COLOUR_GOOD), advice.is_strong ? TEXT_BEATS_ITS_TYPE : "");
}

static void draw_menu(App *app, Canvas *canvas) {
    Menu menu;
    screen_menu(app, &menu);
    int count = menu.count;
    int gap = count > 6 ? 0 : 2;
    int x = 0;
    for (int i = 0; i < count; i++) {
        bool is_current = i == app->state.cursor;
        Style style = is_current ? STYLE_SELECTED : INK(menu.rows[i].is_unavailable ? COLOUR_FAINT : COLOUR_TEXT);
        Style key_style = is_current || menu.rows[i].is_unavailable ? style : BOLD_INK(COLOUR_LAMP);
        // A choice that is not legal shows no key, so that the difference does not rest on colour.
        ShownKeys key = keymap_show(&app->keymap, say("%d", i + 1).text);
        int end = canvas_print(canvas, x, MENU_Y, 3, key_style, " %s ", menu.rows[i].is_unavailable ? "-" : key.text);
        end = canvas_print(canvas, end, MENU_Y, 12, style, "%s ", menu.rows[i].label);
        app_add_hotspot(app, (Rect){x, MENU_Y, end - x, 1}, (Command){choose, i});
        x = end + gap;
    }
    draw_advice(app->client, canvas, (Action)menu.rows[int_min(app->state.cursor, count - 1)].value);
}

static void draw_rematch(const App *app, Canvas *canvas) {
    const Client *client = app->client;
    const char *foe = side_name(&client_fight(client)->view, SIDE_FOE);
    Rematch rematch = challenges_rematch_state(client);
    Rect row = {0, MENU_Y, SCREEN_WIDTH, 1};
    if (rematch == REMATCH_OFFERED) {
        draw_centred(canvas, row, BOLD_INK(COLOUR_MOON),
                     say(TEXT_REMATCH_OFFERED, foe, with_keys(app, "{r}").text).text);
    } else if (rematch == REMATCH_ASKED) {
        draw_centred(canvas, row, INK(COLOUR_MOON), say(TEXT_REMATCH_ASKED, foe).text);
    }
}

static void draw_result(App *app, Canvas *canvas) {
    const FightView *view = &client_fight(app->client)->view;
    Colour colour = view->result == RESULT_FLED ? COLOUR_DIM : COLOUR_GOOD;
    draw_rematch(app, canvas);
    draw_strip(canvas, MENU_Y + 1, view->result == RESULT_LOST ? COLOUR_BAD : colour, word_result(view).text);
    app_add_hotspot(app, (Rect){0, 0, SCREEN_WIDTH, MENU_Y + 2}, (Command){leave});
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
    char turn[32];
    text_format(turn, sizeof turn, TEXT_TURN, view->turn);
    draw_heading(canvas, word_fight_title(view).text, view->has_result ? "" : turn);
    FightScene scene = {client, client_fight(client)};
    draw_arena(scene, canvas, (Rect){0, 1, SCREEN_WIDTH, ARENA_BOTTOM - 1});
    if (fight_is_timed(client)) {
        draw_clocks(scene, canvas, ARENA_BOTTOM);
    }
    bool has_hint = draw_hint(app, canvas, MENU_Y - 1);
    draw_log(app, canvas, client_fight(client), ARENA_BOTTOM + fight_is_timed(client), MENU_Y - has_hint);
    canvas_fill(canvas, (Rect){0, MENU_Y, SCREEN_WIDTH, 2}, (Style){COLOUR_TEXT, COLOUR_TRAY, PLAIN});
    if (is_getting_ready(app)) {
        draw_strip(canvas, MENU_Y, COLOUR_LAMP, TEXT_GET_READY);
        return;
    }
    switch (fight_phase(client)) {
    case PHASE_PLAYING: add_skipping_hotspot(app, canvas); break;
    case PHASE_CHOOSING: draw_menu(app, canvas); break;
    case PHASE_WAITING:
        if (view->foe.trainer && !calls_await(&client->link.calls, METHOD_battle_choose)) {
            canvas_print(canvas, 1, MENU_Y, LOG_WIDTH, INK(COLOUR_MOON), TEXT_WAITING_FOR_CHOICE, view->foe.trainer);
        }
        break;
    case PHASE_OVER:
        if (!key_filter_is_up(&app->key_filter, client->now_ms)) {
            draw_result(app, canvas);
        }
        break;
    }
}

// The cursor starts on what a hint asks for. With its creature down, the only thing for a side to do is switch.
static void show_turn(App *app) {
    Menu menu;
    screen_menu(app, &menu);
    int count = menu.count;
    app->state.scroll = 0;
    app->state.cursor = int_min(app->state.cursor, count - 1);
    for (int i = 0; i < count; i++) {
        app->state.cursor = menu.rows[i].value == hint_action(app->client) ? i : app->state.cursor;
    }
    for (int i = 0;
         i < count && menu.rows[app->state.cursor].is_unavailable && client_fight(app->client)->view.choices_count > 0;
         i++) {
        app->state.cursor = i;
    }
}

static KeyTable fight_keys(const App *app) {
    static const Binding choosing[] = {
        {{'1'}, {choose, ANY_DIGIT}, IN_FOOTER, "1 2 3…", LEGEND_CHOOSE},
        {{PRESS_RIGHT, 'l', 'd', PRESS_TAB}, {move, 1}, IN_FOOTER, "←→", LEGEND_LEARN_ABOUT_EACH},
        {{PRESS_LEFT, 'h', 'a', PRESS_BACK_TAB}, {move, -1}, UNLISTED},
        {{PRESS_WHEEL_DOWN}, {move, 1}, UNLISTED},
        {{PRESS_WHEEL_UP}, {move, -1}, UNLISTED},
        {{PRESS_ENTER, ' '}, {choose_current}, IN_FOOTER, "Enter", LEGEND_CHOOSE},
        LOG_KEYS,
        {{'q'}, {ask_to_quit}, IN_HELP, "q", LEGEND_QUIT},
    };
    static const Binding waiting[] = {
        {{'f'}, {ask_to_forfeit}, IN_FOOTER, "f", LEGEND_FORFEIT},
        LOG_KEYS,
        {{'q'}, {ask_to_quit}, IN_HELP, "q", LEGEND_QUIT},
    };
    static const Binding over[] = {
        {{PRESS_ENTER, ' ', PRESS_ESCAPE}, {leave}, IN_FOOTER, "Enter", LEGEND_GO_ON},
        LOG_KEYS,
        {{'r'}, {ask_rematch}, IN_FOOTER, "r", LEGEND_REMATCH},
    };
    if (is_getting_ready(app)) {
        return (KeyTable){0};
    }
    switch (fight_phase(app->client)) {
    case PHASE_PLAYING: return skipping_keys();
    case PHASE_CHOOSING: return KEY_TABLE(choosing);
    case PHASE_WAITING: return KEY_TABLE(waiting);
    case PHASE_OVER: break;
    }
    return key_table(over, COUNT_OF(over) - !client_fight(app->client)->view.rematch);
}

const Screen fight_screen = {
    .menu = fight_menu,
    .interrupts = true,
    .help = HELP_FIGHT,
    .draw = draw_fight,
    .keys = fight_keys,
    .on_show = show_turn,
};
