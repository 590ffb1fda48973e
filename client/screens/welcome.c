// The host's welcome and house rules, under the announcement that stays up.
#include "client/model/welcome/welcome.h"
#include "client/screens/list.h"
#include "client/text/welcome.h"
#include "client/ui/widgets.h"
#include "common/base/number.h"

#include <string.h>

enum { MARGIN = 3, TEXT_WIDTH = SCREEN_WIDTH - 2 * MARGIN, INDENT_MAX = TEXT_WIDTH / 2 };

// Draws those rows of the text that fall within the rect, starting at row `y`, and returns the row after its last. A
// line keeps its indent when it is wrapped.
static int draw_text(Canvas *canvas, Rect rect, int y, Style style, const char *text) {
    char row[WRAPPED_LINE_SIZE];
    int indent = int_min((int)strspn(text, " "), INDENT_MAX);
    for (; wrap_next(&text, rect.width - indent, row); y++) {
        if (y >= rect.y && y < rect.y + rect.height) {
            canvas_text(canvas, rect.x + indent, y, rect.width - indent, style, row);
        }
        indent = text[-1] == '\n' ? int_min((int)strspn(text, " "), INDENT_MAX) : indent;
    }
    return y;
}

static int draw_board(Canvas *canvas, Rect rect, int y, const WelcomeMirror *mirror) {
    if (mirror->announcement[0] != '\0') {
        y = draw_text(canvas, rect, y, BOLD_INK(COLOUR_LAMP), mirror->announcement) + 1;
    }
    return draw_text(canvas, rect, y, INK(COLOUR_TEXT), mirror->page.text);
}

static void draw_welcome(App *app, Canvas *canvas) {
    const WelcomeMirror *mirror = client_welcome(app->client);
    Rect box = {0, 1, SCREEN_WIDTH, canvas->frame.height - 2};
    Rect rect = {MARGIN, box.y + 2, TEXT_WIDTH, box.height - 3};
    draw_heading(canvas, say(TEXT_WELCOME_TO_SERVER, app->client->link.server_name).text, TEXT_FROM_THE_HOST);
    draw_box(canvas, box, COLOUR_LAMP, "");
    if (!mirror->has_page) {
        return;
    }
    int hidden_rows = int_max(0, draw_board(canvas, (Rect){.width = rect.width}, 0, mirror) - rect.height);
    app->state.scroll = int_clamp(app->state.scroll, 0, hidden_rows);
    draw_board(canvas, rect, rect.y - app->state.scroll, mirror);
    if (app->state.scroll < hidden_rows) {
        draw_flush_right(canvas, SCREEN_WIDTH - MARGIN, box.y + box.height - 1, BOLD_INK(COLOUR_LAMP), TEXT_MORE_BELOW);
    }
}

static void scroll(App *app, int change) {
    app->state.scroll = int_clamp(app->state.scroll + change, 0, VALUE_MAX);
}

static void go_on(App *app, int unused) {
    welcome_close(app->client);
}

static KeyTable welcome_keys(const App *app) {
    static const Binding rows[] = {
        {{PRESS_ENTER, ' ', PRESS_ESCAPE, 'q'}, {go_on}, IN_FOOTER, "Enter", LEGEND_GO_ON},
        LIST_KEYS(scroll),
    };
    return KEY_TABLE(rows);
}

const Screen welcome_screen = {
    .interrupts = true,
    .help = HELP_WELCOME,
    .extent = EXTENT_TALL,
    .draw = draw_welcome,
    .keys = welcome_keys,
};
