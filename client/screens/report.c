// One report, with the chat that it quotes. Its scroll counts the lines that are below the last on show, and
// its cursor those on show.
#include "client/model/moderation/desk.h"
#include "client/model/moderation/menus.h"
#include "client/screens/list.h"
#include "client/text/moderation.h"
#include "client/ui/widgets.h"
#include "common/base/number.h"

enum { NOTE_ROWS_MAX = 4, AUDIENCE_X = 7, BAR_X = 15, QUOTE_X = 17, QUOTE_WIDTH = SCREEN_WIDTH - QUOTE_X - 2 };

static int rows_of(const QuotedLine *line) {
    char row[WRAPPED_LINE_SIZE];
    int count = 0;
    for (const char *rest = line->text; wrap_next(&rest, QUOTE_WIDTH, row);) {
        count++;
    }
    return int_max(1, count);
}

// The earliest line from which all up to `last` fit.
static int first_that_fits(const Desk *desk, int last, int height) {
    int first = last + 1;
    while (first > 0 && (height -= rows_of(desk_line(desk, first - 1))) >= 0) {
        first--;
    }
    return int_min(first, last);
}

static void draw_quote(Canvas *canvas, Rect rect, const QuotedLine *line) {
    canvas_text(canvas, 1, rect.y, AUDIENCE_X - 2, INK(COLOUR_DIM), word_time_of_day(line->at_s).text);
    canvas_text(canvas, AUDIENCE_X, rect.y, BAR_X - AUDIENCE_X, INK(line->is_private ? COLOUR_LAMP : COLOUR_DIM),
                line->is_private ? TEXT_QUOTED_WHISPER : TEXT_QUOTED_ALOUD);
    for (int y = rect.y; y < rect.y + rect.height; y++) {
        canvas_rune(canvas, BAR_X, y, U'│', INK(COLOUR_RULE));
    }
    draw_paragraph(canvas, rect, INK(COLOUR_TEXT), line->text);
}

static void draw_evidence(App *app, Canvas *canvas, Rect rect) {
    const Desk *desk = client_desk(app->client);
    int count = desk->shown_count;
    int at_top = 0; // how many are on show once it is scrolled right back
    for (int rows = 0; at_top < count && (rows += rows_of(desk_line(desk, at_top))) <= rect.height;) {
        at_top++;
    }
    int scroll_max = count - int_min(count, int_max(1, at_top));
    app->state.scroll = int_min(app->state.scroll, scroll_max);
    int last = count - 1 - app->state.scroll;
    int first = int_max(0, first_that_fits(desk, last, rect.height));
    app->state.cursor = last + 1 - first;
    for (int i = first, y = rect.y; i <= last; i++) {
        int rows = int_min(rows_of(desk_line(desk, i)), rect.height);
        draw_quote(canvas, (Rect){QUOTE_X, y, QUOTE_WIDTH, rows}, desk_line(desk, i));
        y += rows;
    }
    if (scroll_max > 0) {
        draw_scrollbar(canvas, (Rect){SCREEN_WIDTH - 1, rect.y, 1, rect.height}, scroll_max - app->state.scroll,
                       scroll_max + rect.height);
    }
}

static void draw_report(App *app, Canvas *canvas) {
    const Desk *desk = client_desk(app->client);
    const ReportSummary *report = &desk->report.report;
    if (!desk->has_report) {
        draw_heading(canvas, TEXT_REPORTS, "");
        return;
    }
    draw_heading(canvas, say(TEXT_REPORT_TITLE, report->accused).text,
                 say(TEXT_REPORT_REMARK, report->reporter, word_date(report->at_s).text).text);
    int y = 2;
    y += draw_paragraph(canvas, (Rect){1, y, SCREEN_WIDTH - 2, NOTE_ROWS_MAX}, BOLD_INK(COLOUR_TEXT),
                        say(TEXT_REPORT_REASON, report->reason).text);
    y += draw_paragraph(canvas, (Rect){1, y, SCREEN_WIDTH - 2, NOTE_ROWS_MAX}, INK(COLOUR_GOOD),
                        word_closing(report).text);
    y++;
    for (int x = 0; x < SCREEN_WIDTH; x++) {
        canvas_rune(canvas, x, y, U'─', INK(COLOUR_RULE));
    }
    canvas_print(canvas, 2, y, SCREEN_WIDTH - 4, INK(COLOUR_MOON), " %s ",
                 word_evidence_count(desk->shown_count, desk->report.lines_count).text);
    draw_evidence(app, canvas, list_rect(canvas, y + 1, SCREEN_WIDTH));
}

static void scroll(App *app, int change) {
    app->state.scroll = int_clamp(app->state.scroll - change, 0, EVIDENCE_LINES_MAX);
}

static void turn_page(App *app, int direction) {
    scroll(app, direction * int_max(1, app->state.cursor - 1));
}

static KeyTable report_keys(const App *app) {
    static const Binding rows[] = {
        {{PRESS_DOWN, 'j', PRESS_WHEEL_DOWN}, {scroll, 1}, IN_HELP, "↑↓", LEGEND_MOVE},
        {{PRESS_UP, 'k', PRESS_WHEEL_UP}, {scroll, -1}, UNLISTED},
        {{PRESS_PAGE_DOWN, PRESS_RIGHT}, {turn_page, 1}, IN_HELP, "PgUp PgDn", LEGEND_PAGE_AT_TIME},
        {{PRESS_PAGE_UP, PRESS_LEFT}, {turn_page, -1}, UNLISTED},
        {{PRESS_END}, {scroll, VALUE_MAX}, IN_HELP, "Home End", LEGEND_FIRST_OR_LAST},
        {{PRESS_HOME}, {scroll, -VALUE_MAX}, UNLISTED},
        {{PRESS_ESCAPE, 'q'}, {command_turn_to, STAGE_REPORTS}, IN_FOOTER, "Esc", LEGEND_BACK},
    };
    KeyTable table = {0};
    keys_add_menu(&table, app, IN_FOOTER);
    keys_add(&table, rows, COUNT_OF(rows));
    return table;
}

const Screen report_screen = {
    .menu = report_actions_menu,
    .help = HELP_REPORT,
    .extent = EXTENT_TALL,
    .draw = draw_report,
    .keys = report_keys,
};
