// A moderator's list of reports.
#include "client/model/moderation/desk.h"
#include "client/screens/list.h"
#include "client/screens/table.h"
#include "client/text/contacts.h"
#include "client/text/moderation.h"
#include "client/ui/widgets.h"

static void move(App *app, int change) {
    desk_move(app->client, client_desk(app->client)->cursor + change);
}

static void read_row(App *app, int index) {
    const ReportList *list = &desk_shelf(app->client)->list;
    if (index < list->reports_count) {
        desk_move(app->client, index);
        desk_read(app->client, list->reports[index].id);
    }
}

static void read_current(App *app, int unused) {
    read_row(app, client_desk(app->client)->cursor);
}

static void show_shelf(App *app, int lists_closed) {
    desk_show(app->client, lists_closed != 0);
}

static void show_other_shelf(App *app, int unused) {
    desk_show(app->client, !client_desk(app->client)->lists_closed);
}

static void fill_row(const Client *client, int index, Sentence cells[static CELLS_MAX]) {
    const ReportSummary *report = &desk_shelf(client)->list.reports[index];
    cells[0] = word_date(report->at_s);
    cells[1] = say("%s", report->accused);
    cells[2] = say("%s", report->reporter);
    cells[3] = say("%s", report->reason);
}

static void draw_reports(App *app, Canvas *canvas) {
    const Desk *desk = client_desk(app->client);
    const ReportShelf *shelf = desk_shelf(app->client);
    const char *if_empty = desk->lists_closed ? TEXT_NO_CLOSED_REPORTS : TEXT_NO_OPEN_REPORTS;
    draw_heading(canvas, TEXT_REPORTS, shelf->is_known ? word_report_count(&shelf->list, desk->lists_closed).text : "");
    int x = draw_tab(app, canvas, 1, TEXT_OPEN_TAB, !desk->lists_closed, (Command){show_shelf, false});
    draw_tab(app, canvas, x, TEXT_CLOSED_TAB, desk->lists_closed, (Command){show_shelf, true});
    draw_table(
        app, canvas,
        &(Table){
            .columns = {{TEXT_REPORT_DATE, 10}, {TEXT_REPORT_ABOUT, 16}, {TEXT_REPORT_FROM, 14}, {TEXT_REASON, 31}},
            .titles_y = 3,
            .count = shelf->list.reports_count,
            .cursor = desk->cursor,
            .if_empty = shelf->is_known ? if_empty : NULL,
            .fill_row = fill_row,
            .open = read_row});
}

static KeyTable reports_keys(const App *app) {
    static const Binding rows[] = {
        {{PRESS_ENTER, ' '}, {read_current}, IN_FOOTER, "Enter", LEGEND_READ_REPORT},
        {{PRESS_TAB, PRESS_BACK_TAB}, {show_other_shelf}, IN_FOOTER, "Tab", LEGEND_OTHER_LIST},
        LIST_KEYS(move),
        {{PRESS_ESCAPE, 'q', '!'}, {command_go_home}, IN_FOOTER, "Esc", LEGEND_BACK},
    };
    return KEY_TABLE(rows);
}

static Sentence reports_badge(const App *app) {
    int count = client_desk(app->client)->open.list.reports_count;
    return count > 0 ? say(TEXT_REPORTS_BADGE, with_keys(app, "{!}").text, count) : (Sentence){""};
}

const Screen reports_screen = {
    .shortcut = {{'!'}, {command_turn_to, STAGE_REPORTS}, IN_HELP, "!", LEGEND_REPORTS},
    .is_offered = client_is_moderator,
    .badge = reports_badge,
    .help = HELP_REPORTS,
    .extent = EXTENT_TALL,
    .draw = draw_reports,
    .keys = reports_keys,
};
