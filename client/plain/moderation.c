// Warnings to the player, and a moderator's reports.
#include "client/text/moderation.h"
#include "client/model/moderation/cautions.h"
#include "client/model/moderation/desk.h"
#include "client/model/moderation/menus.h"
#include "client/plain/stages.h"
#include "client/ui/widgets.h"

static bool read_out_caution(Plain *plain) {
    const KeptCaution *caution = cautions_next(plain->client);
    tell(plain, "%s: %s", caution->title.text, caution->text.text);
    cautions_close_next(plain->client);
    return true;
}

// For a line that holds a player's words. As in chat, it is wrapped here so that they never begin one.
static void add_wrapped(Prompt *prompt, Sentence line) {
    enum { WIDTH = 76 };
    Sentence safe;
    text_sanitize(safe.text, sizeof safe.text, line.text);
    const char *rest = safe.text;
    char part[WRAPPED_LINE_SIZE];
    for (const char *indent = ""; wrap_next(&rest, WIDTH, part); indent = "  ") {
        prompt_line(prompt, "%s%s", indent, part);
    }
}

static void read_report(Plain *plain, const MenuRow *row) {
    desk_read(plain->client, row->value);
}

static void show_shelf(Plain *plain, const MenuRow *row) {
    desk_show(plain->client, row->value != 0);
    plain->first_row = 0;
}

static void reports_prompt(Plain *plain, Prompt *prompt) {
    bool lists_closed = client_desk(plain->client)->lists_closed;
    const ReportList *list = &desk_shelf(plain->client)->list;
    int end = page_end(plain, list->reports_count);
    prompt_line(prompt, "%s.", word_report_count(list, lists_closed).text);
    for (int i = plain->first_row; i < end; i++) {
        const ReportSummary *report = &list->reports[i];
        row_advise(prompt_add(prompt, read_report, report->id, TEXT_REPORT_ROW, report->accused),
                   TEXT_REPORT_ROW_ADVICE, report->reporter, word_date(report->at_s).text);
    }
    prompt_add_paging(plain, prompt, list->reports_count);
    prompt_add(prompt, show_shelf, !lists_closed, lists_closed ? TEXT_LIST_OPEN_REPORTS : TEXT_LIST_CLOSED_REPORTS);
    prompt_add_back(prompt, choose_turn_to, STAGE_WORLD);
}

// The first page has the newest lines, in the order in which they were said.
static void add_evidence(Plain *plain, Prompt *prompt) {
    const Desk *desk = client_desk(plain->client);
    int end = page_end(plain, desk->shown_count);
    prompt_line(prompt, "%s", word_evidence_count(desk->shown_count, desk->report.lines_count).text);
    for (int i = end - 1; i >= plain->first_row; i--) {
        const QuotedLine *line = desk_line(desk, desk->shown_count - 1 - i);
        add_wrapped(prompt, say(TEXT_QUOTED_LINE, word_time_of_day(line->at_s).text,
                                line->is_private ? TEXT_QUOTED_WHISPER : TEXT_QUOTED_ALOUD, line->text));
    }
}

static void report_prompt(Plain *plain, Prompt *prompt) {
    const Desk *desk = client_desk(plain->client);
    const ReportSummary *report = &desk->report.report;
    if (desk->has_report) {
        add_wrapped(prompt, say(TEXT_REPORT_SUMMARY, report->accused, report->reporter, word_date(report->at_s).text));
        add_wrapped(prompt, say(TEXT_REPORT_REASON, report->reason));
        add_wrapped(prompt, word_closing(report));
        add_evidence(plain, prompt);
        prompt_add_menu(plain, prompt, report_actions_menu, choose_row);
        prompt_add_paging(plain, prompt, desk->shown_count);
    }
    prompt_add_back(prompt, choose_turn_to, STAGE_REPORTS);
}

static void remind(const Client *client, Prompt *prompt) {
    if (client_desk(client)->open.list.reports_count > 0) {
        prompt_line(prompt, TEXT_REPORTS_REMINDER, client_desk(client)->open.list.reports_count);
    }
}

const PlainStage plain_caution = {.read_out = read_out_caution};

const PlainStage plain_reports = {
    .build = reports_prompt, .name = TEXT_REPORTS, .is_offered = client_is_moderator, .remind = remind};

const PlainStage plain_report = {.build = report_prompt};
