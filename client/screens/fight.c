// A fight: the arena, the log of what happened, and the choices.
#include "client/screens/screens.h"

#include "client/screens/effects.h"
#include "client/screens/fight_parts.h"
#include "client/screens/fight_popups.h"
#include "client/ui/match_wording.h"
#include "client/ui/question_wording.h"
#include "common/base/memory.h"
#include "common/base/number.h"

enum { MENU_Y = ARENA_BOTTOM + 5 };

static void choose(App *app, int index) {
    FightOption options[ACTION_COUNT];
    if (index < fight_menu(app->client, options)) {
        app->state.cursor = index;
        app->state.scroll = 0;
        fight_popups_choose(app, options[index]);
    }
}

// A key that comes just as the telling ends was meant to hurry it, or to walk on.
static bool is_late_press(const App *app) {
    enum { LATE_PRESS_MS = 300 };
    return app->client->now_ms - app->client->fight.next_beat_ms < LATE_PRESS_MS;
}

static void choose_current(App *app, int unused) {
    if (!is_late_press(app)) {
        choose(app, app->state.cursor);
    }
}

static void move(App *app, int change) {
    FightOption options[ACTION_COUNT];
    if (!is_late_press(app)) {
        app->state.cursor = int_wrap(app->state.cursor + change, fight_menu(app->client, options));
    }
}

static void ask_rematch(App *app, int unused) {
    challenges_rematch(app->client);
}

static void leave(App *app, int unused) {
    fight_leave(app->client);
}

// An attack is described by its own name and type, and by whether it has the advantage here.
static void draw_advice(const Client *client, Canvas *canvas, Action action) {
    const KnownSpecies *own = catalog_species(&client->catalog, client->fight.view.you.species);
    const KnownSpecies *foe = catalog_species(&client->catalog, client->fight.view.foe.species);
    bool is_strike = action == ACTION_ATTACK || action == ACTION_SPECIAL;
    if (is_strike && fight_kind_is_in_person(client->fight.view.kind)) {
        canvas_text(canvas, 1, MENU_Y + 1, LOG_WIDTH, INK(COLOUR_DIM),
                    word_advice_in_person(&client->trainer, action).text);
        return;
    }
    if (action == ACTION_FORFEIT && fight_is_timed(client)) {
        canvas_print(canvas, 1, MENU_Y + 1, LOG_WIDTH, INK(COLOUR_DIM), "Gives up. %s",
                     forfeit_warning(&client->fight.view));
        return;
    }
    if (client->fight.view.you.hp <= 0) {
        canvas_text(canvas, 1, MENU_Y + 1, LOG_WIDTH, INK(COLOUR_LAMP), refusal_text(REFUSAL_MUST_SWITCH));
        return;
    }
    if (!own || !foe || !is_strike) {
        canvas_text(canvas, 1, MENU_Y + 1, LOG_WIDTH, INK(COLOUR_DIM), action_advice(action));
        return;
    }
    const AttackView *attack = action == ACTION_SPECIAL ? &own->view.special : &own->view.normal;
    int x = canvas_print(canvas, 1, MENU_Y + 1, LOG_WIDTH, INK(colour_of_type(attack->type)), "%s, %s %d.",
                         attack->name, words_at(&type_words, (int)attack->type), attack->power);
    if (action == ACTION_SPECIAL) {
        x = canvas_text(canvas, x + 1, MENU_Y + 1, LOG_WIDTH - x, INK(COLOUR_DIM),
                        word_special_terms(&client->fight.view, &own->view).text);
    }
    if (fight_foe_is_weak_to(client, attack->type)) {
        canvas_text(canvas, x + 1, MENU_Y + 1, LOG_WIDTH - x, BOLD_INK(COLOUR_GOOD), "Beats its type!");
    }
}

static void draw_menu(App *app, Canvas *canvas) {
    FightOption options[ACTION_COUNT];
    int count = fight_menu(app->client, options);
    int gap = count > 6 ? 0 : 2;
    int x = 0;
    for (int i = 0; i < count; i++) {
        bool is_current = i == app->state.cursor;
        Style style = is_current ? STYLE_SELECTED : INK(options[i].is_legal ? COLOUR_TEXT : COLOUR_FAINT);
        Style key_style = is_current || !options[i].is_legal ? style : BOLD_INK(COLOUR_LAMP);
        // A choice that is not legal shows no key, so that the difference does not rest on colour.
        ShownKeys key = keymap_show(&app->keymap, say("%d", i + 1).text);
        int end = canvas_print(canvas, x, MENU_Y, 3, key_style, " %s ", options[i].is_legal ? key.text : "-");
        end = canvas_print(canvas, end, MENU_Y, 12, style, "%s ", action_label(options[i].action));
        app_add_hotspot(app, (Rect){x, MENU_Y, end - x, 1}, (Command){choose, i});
        x = end + gap;
    }
    draw_advice(app->client, canvas, options[int_min(app->state.cursor, count - 1)].action);
}

static void draw_rematch(const App *app, Canvas *canvas) {
    const Client *client = app->client;
    const char *foe = trainer_of(&client->fight.view, PARTY_FOE);
    const Challenger *challenger = challenges_from(client, foe);
    Rect row = {0, MENU_Y, SCREEN_WIDTH, 1};
    if (challenger && challenger->is_rematch) {
        draw_centred(canvas, row, BOLD_INK(COLOUR_MOON),
                     say("%s wants a rematch! %s accepts.", foe, with_keys(app, "{r}").text).text);
    } else if (text_equal(client->challenges.sent_to, foe)) {
        draw_centred(canvas, row, INK(COLOUR_MOON), word_rematch_asked(foe).text);
    }
}

static void draw_result(App *app, Canvas *canvas) {
    const FightView *view = &app->client->fight.view;
    Colour colour = view->result == RESULT_FLED ? COLOUR_DIM : COLOUR_GOOD;
    draw_rematch(app, canvas);
    draw_strip(canvas, MENU_Y + 1, view->result == RESULT_LOST ? COLOUR_BAD : colour, word_result(view).text);
    app_add_hotspot(app, (Rect){0, 0, SCREEN_WIDTH, MENU_Y + 2}, (Command){leave});
}

// The choices are not shown while a key for one of them might be dropped.
static bool is_getting_ready(const App *app) {
    const Client *client = app->client;
    return fight_is_held(client) ||
           (fight_phase(client) == PHASE_CHOOSING && key_guard_is_up(&app->guard, client->now_ms));
}

static void draw_fight(App *app, Canvas *canvas) {
    const Client *client = app->client;
    const FightView *view = &client->fight.view;
    char turn[32];
    text_format(turn, sizeof turn, "Turn %d", view->turn);
    draw_heading(canvas, word_fight_title(view).text, view->has_result ? "" : turn);
    FightScene scene = {client, &client->fight};
    draw_arena(scene, canvas, (Rect){0, 1, SCREEN_WIDTH, ARENA_BOTTOM - 1});
    if (fight_is_timed(client)) {
        draw_clocks(scene, canvas, ARENA_BOTTOM);
    }
    bool has_hint = draw_hint(app, canvas, MENU_Y - 1);
    draw_log(app, canvas, &client->fight, ARENA_BOTTOM + fight_is_timed(client), MENU_Y - has_hint);
    canvas_fill(canvas, (Rect){0, MENU_Y, SCREEN_WIDTH, 2}, (Style){COLOUR_TEXT, COLOUR_TRAY, PLAIN});
    if (is_getting_ready(app)) {
        draw_strip(canvas, MENU_Y, COLOUR_LAMP, "Get ready!");
        return;
    }
    switch (fight_phase(client)) {
    case PHASE_PLAYING: add_skipping_hotspot(app, canvas); break;
    case PHASE_CHOOSING: draw_menu(app, canvas); break;
    case PHASE_WAITING:
        if (view->foe.trainer && !calls_await(&client->link.calls, METHOD_battle_choose)) {
            canvas_print(canvas, 1, MENU_Y, LOG_WIDTH, INK(COLOUR_MOON), "Waiting for %s to choose…",
                         view->foe.trainer);
        }
        break;
    case PHASE_OVER:
        if (!key_guard_is_up(&app->guard, client->now_ms)) {
            draw_result(app, canvas);
        }
        break;
    }
}

// The cursor starts on what a hint asks for. With its creature down, the only thing for a side to do is switch.
static void show_turn(App *app) {
    FightOption options[ACTION_COUNT];
    int count = fight_menu(app->client, options);
    app->state.scroll = 0;
    app->state.cursor = int_min(app->state.cursor, count - 1);
    for (int i = 0; i < count; i++) {
        app->state.cursor = options[i].action == hint_action(app->client) ? i : app->state.cursor;
    }
    for (int i = 0; i < count && !options[app->state.cursor].is_legal && app->client->fight.view.choices_count > 0;
         i++) {
        app->state.cursor = i;
    }
}

static KeyTable fight_keys(const App *app) {
    static const Binding choosing[] = {
        {{'1'}, {choose, ANY_DIGIT}, IN_FOOTER, "1 2 3…", "choose"},
        {{PRESS_RIGHT, 'l', 'd', PRESS_TAB}, {move, 1}, IN_FOOTER, "←→", "learn about each"},
        {{PRESS_LEFT, 'h', 'a', PRESS_BACK_TAB}, {move, -1}, UNLISTED},
        {{PRESS_WHEEL_DOWN}, {move, 1}, UNLISTED},
        {{PRESS_WHEEL_UP}, {move, -1}, UNLISTED},
        {{PRESS_ENTER, ' '}, {choose_current}, IN_FOOTER, "Enter", "choose"},
        LOG_KEYS,
        {{'q'}, {fight_popups_quit}, IN_HELP, "q", "quit"},
    };
    static const Binding waiting[] = {
        {{'f'}, {fight_popups_forfeit}, IN_FOOTER, "f", "forfeit"},
        LOG_KEYS,
        {{'q'}, {fight_popups_quit}, IN_HELP, "q", "quit"},
    };
    static const Binding over[] = {
        {{PRESS_ENTER, ' ', PRESS_ESCAPE}, {leave}, IN_FOOTER, "Enter", "go on"},
        LOG_KEYS,
        {{'r'}, {ask_rematch}, IN_FOOTER, "r", "rematch"},
    };
    if (is_getting_ready(app)) {
        return (KeyTable){choosing, 0};
    }
    switch (fight_phase(app->client)) {
    case PHASE_PLAYING: return skipping_keys();
    case PHASE_CHOOSING: return KEY_TABLE(choosing);
    case PHASE_WAITING: return KEY_TABLE(waiting);
    case PHASE_OVER: break;
    }
    return (KeyTable){over, COUNT_OF(over) - !app->client->fight.view.rematch};
}

const Screen fight_screen = {
    .help = "Both sides choose in secret, then the faster creature acts first. A special beats an attack, defending "
            "beats a special, and an attack beats defending.\n"
            "An attack whose type beats its target's does half as much again.\n"
            "To catch a wild creature, hold back until it is weak, then throw a lantern.\n"
            "In person you strike in turn: specials spend energy, and attacks restore it.\n"
            "Against a player, your bank runs once the turn's time is up, and you lose when it is empty.",
    .draw = draw_fight,
    .keys = fight_keys,
    .on_show = show_turn,
};
