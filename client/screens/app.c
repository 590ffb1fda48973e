#include "client/screens/app.h"

#include "client/model/fights/fight.h"
#include "client/model/flow.h"
#include "client/model/social/fight_talk.h"
#include "client/model/trainers/trainer.h"
#include "client/model/world/world.h"
#include "client/screens/chrome.h"
#include "client/screens/fight_talk.h"
#include "client/screens/hour.h"
#include "client/screens/screens.h"
#include "client/text/screens.h"
#include "client/ui/pictures.h"
#include "common/base/number.h"

#include <stdlib.h>
#include <string.h>

enum { BUSY_MS = 1500 }; // for this long after a press, more may be on their way

App *app_create(Client *client, Look look) {
    App *app = NEW(App);
    app->client = client;
    app->canvas.look = look;
    return app;
}

void app_free(App *app) {
    if (app) {
        canvas_free(&app->canvas);
        free(app);
    }
}

static bool is_writing_a_line(const App *app, const Screen *screen) {
    return screen->has_talk && fight_talk_is_open(app->client);
}

static KeyTable keys_in_force(const App *app, const Screen *screen) {
    if (is_writing_a_line(app, screen)) {
        return line_keys();
    }
    if (app->popup.is_open) {
        return popup_keys(&app->popup);
    }
    return screen->has_talk ? with_talk_keys(screen->keys(app)) : screen->keys(app);
}

static TextField *field_in_focus(App *app, const Screen *screen) {
    if (is_writing_a_line(app, screen)) {
        return line_field(app);
    }
    if (app->popup.is_open) {
        return app->popup.menu.field ? &app->popup.field : NULL;
    }
    return screen->field ? screen->field(app) : NULL;
}

static void note_meanings(App *app, const Screen *screen) {
    const Popup *popup = &app->popup;
    app->meanings = (KeyMeanings){.table = keys_in_force(app, screen),
                                  .shortcut_count = popup->is_open ? popup->menu.count : 0,
                                  .is_typing = field_in_focus(app, screen) != NULL,
                                  .is_walking = screen->walks && !popup->is_open,
                                  .has_talk = screen->has_talk};
    for (int i = 0; i < app->meanings.shortcut_count; i++) {
        app->meanings.shortcuts[i] = (unsigned char)popup->menu.rows[i].key;
    }
}

// When the keys change their meaning unasked, filters what the player may be about to press: any key if they were
// walking, typing or at a popup, or else a repeat of their last. Keys also change within one screen, when a beacon is
// shown and when a fight's last beat ends.
static void filter_stray_keys(App *app, Stage stage, const Screen *screen, bool is_new_screen, bool is_new_turn) {
    const Client *client = app->client;
    bool may_filter = app->was_in_game; // before that, a screen changes only in answer to a key
    bool shows_beacon_scene = stage == STAGE_WORLD && client_world(client)->beacon_scene == BEACON_SCENE_SHOWN;
    bool shows_result = stage == STAGE_FIGHT && fight_phase(client) == PHASE_OVER;
    bool is_asked_for = stage == app->stage && screen != app->screen && app->has_just_acted;
    bool is_interrupted =
        (is_new_screen && screen->interrupts && !is_asked_for) || (shows_beacon_scene && !app->showed_beacon_scene);
    bool is_busy = client->now_ms - app->last_press_ms < BUSY_MS;
    bool breaks_run = is_busy && app->is_in_run && (is_new_screen || is_interrupted) &&
                      !(stage == STAGE_TALK && app->meanings.is_walking);
    bool loses_popup = app->popup.is_open && (is_new_screen || is_new_turn);
    // After a pause the rest of a password or of a private message might still come, and it must not become chat.
    breaks_run |= is_new_screen && screen->has_talk && app->meanings.is_typing;
    may_filter &= !is_writing_a_line(app, screen); // the line keeps its keys, whatever goes on behind it
    if (may_filter && (breaks_run || loses_popup || (shows_result && app->showed_playback && !app->has_just_acted))) {
        key_filter_raise(&app->key_filter, &app->meanings, client->now_ms);
    } else if (may_filter && is_interrupted && is_busy) {
        key_filter_raise(
            &app->key_filter,
            &(KeyMeanings){.shortcuts = {app->last_key}, .shortcut_count = 1, .has_talk = app->meanings.has_talk},
            client->now_ms);
    }
    app->is_in_run &= !is_new_screen;
    app->was_in_game = !app->holds_title && client_has_trainer(client);
    app->showed_beacon_scene = shows_beacon_scene;
    app->showed_playback = stage == STAGE_FIGHT && fight_phase(client) == PHASE_PLAYING;
    app->has_just_acted = false;
}

// Follows the model to its stage, dropping whatever belonged to the last one.
static const Screen *current_screen(App *app) {
    const FightView *fight = &client_fight(app->client)->view;
    Stage stage = app->holds_title ? STAGE_TITLE : flow_stage(app->client);
    const Screen *screen = screen_for(app->client, stage);
    bool is_new_screen =
        stage != app->stage || screen != app->screen || (stage == STAGE_FIGHT && fight->id != app->fight_id);
    bool is_new_turn = stage == STAGE_FIGHT && fight->turn != app->fight_turn;
    filter_stray_keys(app, stage, screen, is_new_screen, is_new_turn);
    app->stage = stage;
    app->screen = screen;
    app->keymap.spares_letters = screen->has_talk;
    app->fight_id = fight->id;
    app->fight_turn = fight->turn;
    if (is_new_screen) {
        explicit_bzero(&app->state, sizeof app->state);
        app->shows_help = false;
    }
    if (is_new_screen || is_new_turn) {
        app->popup.is_open = false;
        app->hotspot_count = 0;
        if (screen->on_show) {
            screen->on_show(app);
        }
    }
    note_meanings(app, screen);
    return screen;
}

static void click(App *app, Press press) {
    app->click = (Point){press.x, press.y};
    for (int i = app->hotspot_count - 1; i >= 0; i--) {
        if (rect_contains(app->hotspots[i].rect, press.x, press.y)) {
            Command command = app->hotspots[i].command;
            app->hotspot_count = 0; // the click may change the screen, so they are void until it is drawn
            command.run(app, command.argument);
            return;
        }
    }
}

// A menu that does not bind the wheel moves by it as by its arrows. On the map those would walk.
static bool find_command(const App *app, const Screen *screen, Key key, Command *command) {
    KeyTable keys = keys_in_force(app, screen);
    bool is_up = key == PRESS_WHEEL_UP;
    bool turns_menu = (is_up || key == PRESS_WHEEL_DOWN) && !screen->walks;
    return keys_find(&keys, key, command) ||
           (turns_menu && (keys_find(&keys, is_up ? PRESS_UP : PRESS_DOWN, command) ||
                           keys_find(&keys, is_up ? PRESS_LEFT : PRESS_RIGHT, command)));
}

// A popup's items answer to the letters beside them, whatever the player has made of those keys.
static void obey(App *app, const Screen *screen, Press press, Key unmapped) {
    Command command;
    if (press.key == PRESS_CLICK) {
        click(app, press);
    } else if (!(app->popup.is_open && (popup_take_shortcut(app, unmapped) || popup_take_shortcut(app, press.key))) &&
               find_command(app, screen, press.key, &command)) {
        command.run(app, command.argument);
    }
}

// In a text field `?` is a character, unless nothing has been typed yet.
static bool asks_for_help(Press press, const TextField *field) {
    bool is_typing = field && (field->text[0] != '\0' || field->is_secret);
    return !press.is_pasted && (press.key == PRESS_F1 || (press.key == '?' && !is_typing));
}

static void take_press(App *app, const Screen *screen, Press press) {
    Client *client = app->client;
    TextField *field = field_in_focus(app, screen);
    Key unmapped = press.key;
    press.key = field ? press.key : keymap_apply(&app->keymap, press.key);
    bool is_stray =
        key_filter_drops(&app->key_filter, app->key_filter.old.is_typing ? unmapped : press.key, client->now_ms);
    if (fight_is_held(client)) {
        fight_hold_longer(client);
        return;
    }
    if (is_stray) {
        return;
    }
    app->has_just_acted = true;
    app->last_key = key_without_case(press.key);
    app->last_press_ms = client->now_ms;
    app->is_in_run = false;
    if (app->shows_help || asks_for_help(press, field)) {
        app->shows_help = !app->shows_help || press.is_pasted;
    } else if (field && (!press.is_pasted || rune_is_safe(press.key)) && text_field_edit(field, press.key)) {
        app->is_in_run = true;
        if (screen->on_edit && !app->popup.is_open) {
            screen->on_edit(app);
        }
    } else if (!press.is_pasted) {
        obey(app, screen, press, unmapped);
    }
}

// Whether the key stands for itself, whatever the layout: as text, by the player's wish, or as bound punctuation.
static bool is_meant_as_typed(const App *app, Press press) {
    Command command;
    bool was_typing = key_filter_is_up(&app->key_filter, app->client->now_ms) && app->key_filter.old.is_typing;
    return press.is_pasted || app->meanings.is_typing || was_typing || keymap_find(&app->keymap, press.key) ||
           (press.key < 0x80 && keys_find(&app->meanings.table, press.key, &command));
}

static void explain_letter(App *app, Key key) {
    Command command;
    if (app->layout == LAYOUT_KOREAN && !app->has_explained_korean) {
        app->has_explained_korean = true;
        client_toast(app->client, TEXT_KOREAN_INPUT_IS_DELAYED);
    } else if (layout_keystrokes(app->layout, key).keys[0] == '\0' && !keys_find(&app->meanings.table, key, &command)) {
        char letter[RUNE_SIZE];
        rune_encode(key, letter);
        client_toast(app->client, TEXT_NOT_A_GAME_KEY, letter);
    }
}

// Whether a letter was meant for the screen before this one, as the steps of someone who walked into a fight are.
static bool is_stray_letter(const App *app, Press press) {
    const KeyFilter *filter = &app->key_filter;
    Keymap whole = app->keymap;
    whole.spares_letters = false;
    Key latin = (unsigned char)layout_keystrokes(app->layout, press.key).keys[0];
    Key key = keymap_find(&whole, press.key) || latin == 0 ? press.key : latin;
    key = filter->old.is_typing ? press.key : keymap_apply(&whole, key);
    Command command;
    Command step;
    bool is_step = keys_find(&filter->old.table, key, &command) && keys_find(&filter->old.table, PRESS_UP, &step) &&
                   command.run == step.run;
    return !filter->old.has_talk && (is_step || !filter->old.is_walking) &&
           key_filter_would_drop(filter, key, app->client->now_ms);
}

// False if the press is not chat's.
static bool talk(App *app, const Screen *screen, Press press) {
    if (!fight_talk_is_open(app->client)) {
        bool ends_stray_word = (press.key == ' ' || press.key == PRESS_ENTER) && app->key_filter.has_dropped_letter &&
                               key_filter_is_up(&app->key_filter, app->client->now_ms);
        if (!ends_stray_word && !begins_a_line(app, press)) {
            return false;
        }
        if (ends_stray_word || is_stray_letter(app, press)) {
            app->key_filter.has_dropped_letter = true;
            key_filter_note_stray(&app->key_filter, app->client->now_ms);
            if (fight_is_held(app->client)) {
                fight_hold_longer(app->client);
            }
            return true;
        }
        begin_a_line(app);
    }
    app->key_filter.until_ms = 0;
    app->last_press_ms = app->client->now_ms;
    if (app->shows_help || press.key == PRESS_F1) {
        app->shows_help = !app->shows_help;
    }
    if (press.key == PRESS_CLICK) {
        click(app, press);
    } else {
        take_press_in_line(app, press);
    }
    app->is_in_run = fight_talk_is_open(app->client);
    note_meanings(app, screen);
    return true;
}

void app_press(App *app, Press press) {
    const Screen *screen = current_screen(app);
    if (app->is_too_small) {
        return; // a key would act unseen
    }
    app->layout = press.is_pasted ? app->layout : layout_after(app->layout, press.key);
    if (screen->has_talk && talk(app, screen, press)) {
        return;
    }
    if (is_meant_as_typed(app, press)) {
        take_press(app, screen, press);
        return;
    }
    Keystrokes typed = layout_keystrokes(app->layout, press.key);
    if (typed.keys[0] == '\0') {
        take_press(app, screen, press);
    }
    // If one key of a syllable opens a text field, the rest would be typed there as Latin letters.
    for (const char *key = typed.keys; *key != '\0' && !app->meanings.is_typing; key++) {
        take_press(app, screen, (Press){.key = *key});
        screen = key[1] != '\0' ? current_screen(app) : screen;
    }
    if (press.key >= 0x80 && press.key < PRESS_UP && rune_is_letter(press.key)) {
        explain_letter(app, press.key);
    }
}

int64_t app_deadline(const App *app) {
    return key_filter_is_up(&app->key_filter, app->client->now_ms) ? app->key_filter.until_ms : NEVER;
}

static Rect frame_for(const Canvas *canvas, Extent extent) {
    if (extent == EXTENT_WHOLE) {
        return (Rect){0, 0, canvas->width, canvas->height};
    }
    int width = extent == EXTENT_WIDE && canvas->width >= WIDE_WIDTH ? WIDE_WIDTH : SCREEN_WIDTH;
    int border_rows = canvas->width >= width + 2 ? 2 : 0;
    int tallest = extent == EXTENT_TALL ? TALL_HEIGHT_MAX : (extent == EXTENT_LOG ? LOG_HEIGHT_MAX : SCREEN_HEIGHT);
    int height = int_clamp(canvas->height - border_rows, SCREEN_HEIGHT, tallest);
    return (Rect){(canvas->width - width) / 2, (canvas->height - height) / 2, width, height};
}

void app_draw(App *app, int width, int height) {
    Canvas *canvas = &app->canvas;
    const Screen *screen = current_screen(app);
    canvas_reset(canvas, width, height);
    app->hotspot_count = 0;
    app->is_too_small = width < SCREEN_WIDTH || height < SCREEN_HEIGHT;
    if (app->is_too_small) {
        draw_too_small(canvas);
        return;
    }
    draw_backdrop(canvas, canvas->frame, frame_for(canvas, screen->extent),
                  screen->landscape ? screen->landscape(app->client) : plain_landscape(app->client));
    canvas->frame = frame_for(canvas, screen->extent);
    app->has_drawn_talk = false;
    screen->draw(app, canvas);
    if (screen->has_talk) {
        draw_talk_over_row(app, canvas, 0);
    }
    if (app->popup.is_open) {
        canvas->has_cursor = false;
        app->hotspot_count = 0;
        popup_draw(app, canvas);
    }
    bool is_typing = field_in_focus(app, screen) != NULL;
    if (is_writing_a_line(app, screen)) {
        draw_line_being_written(app, canvas);
    } else {
        draw_footer(app, canvas, keys_in_force(app, screen), is_typing);
    }
    draw_news(app, canvas);
    if (app->shows_help) {
        canvas->has_cursor = false;
        draw_help(app, canvas, with_keys(app, screen->help).text, keys_in_force(app, screen), is_typing);
    }
}
