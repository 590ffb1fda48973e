#include "client/screens/chrome.h"

#include "client/model/fights/fight.h"
#include "client/model/ladder/ladder.h"
#include "client/text/screens.h"
#include "client/ui/widgets.h"
#include "common/base/number.h"

static void show_help(App *app, int unused) {
    app->shows_help = true;
}

// No key is remapped while the player types.
static ShownKeys players_keys(const App *app, const char *shown_keys, bool is_typing) {
    static const Keymap unchanged;
    return keymap_show(is_typing ? &unchanged : &app->keymap, shown_keys);
}

static int draw_key(App *app, Canvas *canvas, int x, const char *keys, const char *label, Command command) {
    int y = canvas->frame.height - 1;
    int end = canvas_text(canvas, x, y, SCREEN_WIDTH, BOLD_INK(COLOUR_LAMP), keys);
    end = canvas_text(canvas, end + 1, y, SCREEN_WIDTH, INK(COLOUR_DIM), label);
    if (command.argument != ANY_DIGIT) {
        app_add_hotspot(app, (Rect){x, y, end - x, 1}, command);
    }
    return end + 2;
}

void draw_footer(App *app, Canvas *canvas, KeyTable keys, bool is_typing) {
    Rect frame = canvas->frame;
    canvas_fill(canvas, (Rect){0, frame.height - 1, frame.width, 1}, (Style){COLOUR_DIM, COLOUR_PANEL, PLAIN});
    ShownKeys help = players_keys(app, is_typing ? "F1" : "?", is_typing);
    int help_x = frame.width - 6 - text_columns(help.text);
    int x = 1;
    for (const Binding *row = keys.rows; row < keys.rows + keys.count; row++) {
        // A key that would be dropped is not offered, and one that does not fit is left to the help.
        ShownKeys shown = players_keys(app, row->shown_keys, is_typing);
        if (row->prominence == IN_FOOTER && x + text_columns(shown.text) + 1 + text_columns(row->label) < help_x &&
            !key_filter_would_drop(&app->key_filter, row->keys[0], app->client->now_ms)) {
            x = draw_key(app, canvas, x, shown.text, row->label, row->command);
        }
    }
    draw_key(app, canvas, help_x, help.text, TEXT_HELP_LEGEND, (Command){show_help, 0});
}

void draw_action_strip(App *app, Canvas *canvas, int y, const ActionStrip *strip) {
    Sentence row = strip->news;
    int edges[1 + COUNT_OF(strip->answers)] = {text_columns(row.text)};
    int count = 0;
    for (; count < COUNT_OF(strip->answers) && strip->answers[count].command.run; count++) {
        text_append(row.text, sizeof row.text, "  %s", with_keys(app, strip->answers[count].label.text).text);
        edges[count + 1] = text_columns(row.text);
    }
    int left = int_max(0, canvas->frame.width - edges[count]) / 2;
    draw_strip(canvas, y, COLOUR_MOON, row.text);
    for (int i = 0; i < count; i++) {
        app_add_hotspot(app, (Rect){left + edges[i] + 2, y, edges[i + 1] - edges[i] - 2, 1}, strip->answers[i].command);
    }
}

static void draw_banner(Canvas *canvas, Colour paper, const char *text) {
    int width = canvas->frame.width;
    Style style = {COLOUR_NIGHT, paper, HIGHLIGHT};
    int rows = text_columns(text) > width - 2 ? 2 : 1;
    canvas_fill(canvas, (Rect){0, 0, width, rows}, style);
    draw_paragraph(canvas, (Rect){1, 0, width - 2, rows}, style, text);
}

void draw_news(const App *app, Canvas *canvas) {
    const Client *client = app->client;
    const Link *link = &client->link;
    if (link->pause[0] != '\0') {
        draw_banner(canvas, COLOUR_BAD, link->pause);
    } else if (link_is_reconnecting(link)) {
        Problem news;
        problem_set(&news, TEXT_RECONNECTING, link->problem);
        draw_banner(canvas, COLOUR_BAD, news.text);
    } else if (client->toast.text[0] != '\0') {
        draw_banner(canvas, COLOUR_FLAME, without_field_name(client->toast.text));
    } else if (link_is_slow(&client->link)) {
        draw_banner(canvas, COLOUR_LAMP, TEXT_WAITING_FOR_THE_SERVER);
    } else if (client_ladder(client)->is_queued && app->stage != STAGE_WORLD && app->stage != STAGE_VERSUS) {
        Style style = {COLOUR_NIGHT, COLOUR_MOON, HIGHLIGHT};
        Sentence badge = say(TEXT_QUEUED, word_clock(ladder_waited_s(client)).text);
        draw_flush_right(canvas, (canvas->frame.width + text_columns(badge.text)) / 2, 0, style, badge.text);
    }
}

static int help_height(const char *help, int width, KeyTable keys) {
    char line[WRAPPED_LINE_SIZE];
    int rows = 0;
    int listed = 0;
    while (wrap_next(&help, width, line)) {
        rows++;
    }
    for (int i = 0; i < keys.count; i++) {
        listed += keys.rows[i].prominence != UNLISTED;
    }
    return rows + divide_up(listed, 2) + 6;
}

void draw_help(const App *app, Canvas *canvas, const char *help, KeyTable keys, bool is_typing) {
    enum { WIDTH = 72, KEY_COLUMNS = 13 };
    int height = int_min(help_height(help, WIDTH - 6, keys), canvas->frame.height); // a blank row can go
    Rect box = {(canvas->frame.width - WIDTH) / 2, (canvas->frame.height - height) / 2, WIDTH, height};
    draw_box(canvas, box, COLOUR_LAMP, TEXT_HELP);
    int top =
        box.y + 3 + draw_paragraph(canvas, (Rect){box.x + 3, box.y + 2, WIDTH - 6, height}, INK(COLOUR_TEXT), help);
    int listed = 0;
    for (const Binding *row = keys.rows; row < keys.rows + keys.count; row++) {
        if (row->prominence != UNLISTED) {
            int x = box.x + 3 + listed % 2 * (WIDTH / 2 - 2);
            canvas_text(canvas, x, top + listed / 2, KEY_COLUMNS, BOLD_INK(COLOUR_LAMP),
                        players_keys(app, row->shown_keys, is_typing).text);
            canvas_text(canvas, x + KEY_COLUMNS, top + listed / 2, WIDTH / 2 - KEY_COLUMNS - 3, INK(COLOUR_TEXT),
                        row->label);
            listed++;
        }
    }
    draw_centred(canvas, (Rect){box.x, box.y + height - 2, WIDTH, 1}, INK(COLOUR_DIM),
                 fight_is_timed(app->client) ? TEXT_HELP_FOOT_IN_FIGHT : TEXT_HELP_FOOT);
}

void draw_too_small(Canvas *canvas) {
    char text[128];
    text_format(text, sizeof text, TEXT_TOO_SMALL, SCREEN_WIDTH, SCREEN_HEIGHT, canvas->width, canvas->height);
    draw_paragraph(canvas, canvas->frame, INK(COLOUR_LAMP), text);
}
