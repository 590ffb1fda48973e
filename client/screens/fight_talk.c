#include "client/screens/fight_talk.h"

#include "client/model/social/emotes.h"
#include "client/model/social/fight_talk.h"
#include "client/screens/chat.h"
#include "client/text/chat.h"
#include "client/text/emotes.h"
#include "client/text/fights.h"
#include "client/ui/widgets.h"

// Every screen of a fight keeps digits, the space and `?` for itself, and binds no other character.
bool begins_a_line(const App *app, Press press) {
    Key key = press.key;
    if (key >= PRESS_UP || !rune_is_safe(key)) {
        return false;
    }
    bool is_screens = (key >= '0' && key <= '9') || key == ' ' || key == '?' || keymap_find(&app->keymap, key);
    return press.is_pasted || !is_screens;
}

void begin_a_line(App *app) {
    fight_talk_open(app->client);
    app->shows_help = false;
}

// The model has the draft, and may change it.
TextField *line_field(App *app) {
    if (!text_equal(app->line.text, client_chat(app->client)->draft)) {
        text_field_set(&app->line, client_chat(app->client)->draft);
    }
    return &app->line;
}

static void begin(App *app, int unused) {
    begin_a_line(app);
}

static void send(App *app, int unused) {
    fight_talk_send(app->client);
}

static void drop(App *app, int unused) {
    fight_talk_close(app->client);
}

static void next_channel(App *app, int unused) {
    fight_talk_next_channel(app->client);
}

static void look_back(App *app, int lines) {
    chat_look_back(app->client, lines);
}

KeyTable line_keys(void) {
    static const Binding rows[] = {
        {{PRESS_ENTER}, {send}, IN_FOOTER, "Enter", LEGEND_SAY_IT},
        {{PRESS_TAB, PRESS_BACK_TAB}, {next_channel}, IN_FOOTER, "Tab", LEGEND_WHO_HEARS},
        {{PRESS_ESCAPE}, {drop}, IN_FOOTER, "Esc", LEGEND_DROP_THE_LINE},
        {{PRESS_UP, PRESS_PAGE_UP, PRESS_WHEEL_UP}, {look_back, 1}, IN_HELP, "↑↓", LEGEND_READ_BACK},
        {{PRESS_DOWN, PRESS_PAGE_DOWN, PRESS_WHEEL_DOWN}, {look_back, -1}, UNLISTED},
    };
    return KEY_TABLE(rows);
}

void take_press_in_line(App *app, Press press) {
    KeyTable keys = line_keys();
    Command command;
    if ((!press.is_pasted || rune_is_safe(press.key)) && text_field_edit(line_field(app), press.key)) {
        chat_set_draft(app->client, app->line.text);
    } else if (!press.is_pasted && keys_find(&keys, press.key, &command)) {
        command.run(app, command.argument);
    }
}

void draw_line_being_written(App *app, Canvas *canvas) {
    static const char KEYS[] = "Enter Tab Esc";
    int y = canvas->frame.height - 1;
    int keys_x = canvas->frame.width - (int)sizeof KEYS;
    bool is_too_long = text_columns(client_chat(app->client)->draft) > CHAT_COLUMNS;
    canvas_fill(canvas, (Rect){0, y, canvas->frame.width, 1}, (Style){COLOUR_DIM, COLOUR_PANEL, PLAIN});
    int x = 1 + canvas_text(canvas, 1, y, SCREEN_WIDTH, INK(COLOUR_DIM), TEXT_THIS_IS_CHAT); // a stray letter opens it
    x = 1 + canvas_text(canvas, x, y, 8 + NAME_COLUMNS, BOLD_INK(is_too_long ? COLOUR_BAD : COLOUR_LAMP),
                        chat_audience(app->client).text);
    text_field_draw(line_field(app), canvas, (Rect){x, y, keys_x - 1 - x, 1}, true);
    app_add_hotspot(app, (Rect){0, y, x, 1}, (Command){next_channel});
    KeyTable keys = line_keys();
    for (int i = 0; keys.rows[i].prominence == IN_FOOTER; i++) {
        int end = canvas_text(canvas, keys_x, y, SCREEN_WIDTH, BOLD_INK(COLOUR_LAMP), keys.rows[i].shown_keys);
        app_add_hotspot(app, (Rect){keys_x, y, end - keys_x, 1}, keys.rows[i].command);
        keys_x = end + 1;
    }
}

static void offer_emotes(App *app, int unused) {
    popup_show(app, emote_menu, NULL);
}

KeyTable with_talk_keys(KeyTable keys) {
    static const Binding rows[] = {
        {{PRESS_F3}, {begin}, IN_HELP, "F3", LEGEND_BEGIN_A_LINE},
        {{PRESS_F4}, {offer_emotes}, IN_HELP, "F4", LEGEND_EMOTE},
    };
    KeyTable table = KEY_TABLE(rows);
    keys_add(&table, keys.rows, keys.count);
    return table;
}

int draw_talk_under_log(App *app, Canvas *canvas, Rect log) {
    if (!app->screen->has_talk || log.height < 2) {
        return 0;
    }
    app->has_drawn_talk = true;
    bool is_reading_back = client_chat(app->client)->newer_count > 0;
    return draw_fight_chat(app, canvas, (Rect){log.x, log.y + 1, log.width, log.height - 1},
                           is_reading_back ? log.height : log.height / 2);
}

void draw_talk_over_row(App *app, Canvas *canvas, int y) {
    if (!app->has_drawn_talk) {
        draw_fight_chat(app, canvas, (Rect){0, y, SCREEN_WIDTH, 1}, 1);
    }
    app->has_drawn_talk = true;
}
