#include "client/model/moderation/desk.h"

#include "client/model/contacts/profile.h"
#include "client/model/feature.h"
#include "client/model/flow.h"
#include "client/model/moderation/menus.h"
#include "client/model/social/chat.h"
#include "client/model/trainers/trainer.h"
#include "client/text/moderation.h"
#include "common/base/number.h"

#include <string.h>

static ReportShelf *shelf_of(const Client *client, bool is_closed) {
    return is_closed ? &client_desk(client)->closed : &client_desk(client)->open;
}

const ReportShelf *desk_shelf(const Client *client) {
    return shelf_of(client, client_desk(client)->lists_closed);
}

void desk_show(Client *client, bool lists_closed) {
    client_desk(client)->lists_closed = lists_closed;
    client_desk(client)->cursor = 0;
}

void desk_move(Client *client, int index) {
    client_desk(client)->cursor = int_clamp(index, 0, int_max(0, desk_shelf(client)->list.reports_count - 1));
}

void desk_read(Client *client, int64_t id) {
    Desk *desk = client_desk(client);
    desk->read_id = id;
    desk->has_report = desk->is_report_fresh = false;
    desk->filter = (EvidenceFilter){0};
    flow_turn_to(client, STAGE_REPORT);
}

void desk_filter(Client *client, EvidenceFilter filter) {
    Desk *desk = client_desk(client);
    char words[2 * sizeof filter.words];
    text_fold(words, sizeof words, filter.words);
    desk->filter = filter;
    desk->shown_count = 0;
    for (int i = 0; desk->has_report && i < desk->report.lines_count; i++) {
        char text[2 * CHAT_SIZE];
        text_fold(text, sizeof text, desk->report.lines[i].text);
        if ((desk->report.lines[i].is_private || !filter.wants_whispers_only) && strstr(text, words)) {
            desk->shown[desk->shown_count++] = i;
        }
    }
}

const QuotedLine *desk_line(const Desk *desk, int index) {
    return &desk->report.lines[desk->shown[index]];
}

static void make_stale(Client *client) {
    Desk *desk = client_desk(client);
    desk->open.is_fresh = desk->closed.is_fresh = desk->is_report_fresh = false;
}

static void on_acted(Client *client, const Reply *reply) {
    client_toast(client, "%s", reply->result ? reply->result->moderation_warn.message : reply->message);
    client_profile(client)->due_ms = 0;
    make_stale(client); // the reports may name someone who has been renamed
}

void desk_act(Client *client, const Request *request) {
    calls_make(client, request, on_acted, 0);
}

static void on_closed(Client *client, const Reply *reply) {
    if (reply->result && client->page == STAGE_REPORT && client_desk(client)->read_id == reply->tag) {
        flow_turn_to(client, STAGE_REPORTS);
    }
    on_acted(client, reply);
}

void desk_close_report(Client *client, const char *outcome) {
    int64_t id = client_desk(client)->read_id;
    calls_make(client, REQUEST(moderation_close, {id, outcome}), on_closed, id);
}

// A report that comes or goes must not put another under the cursor.
static void on_list(Client *client, const Reply *reply) {
    if (!reply->result) {
        client_toast(client, "%s", reply->message);
        return;
    }
    Desk *desk = client_desk(client);
    const ReportList *shown = &desk_shelf(client)->list;
    int64_t current_id = desk->cursor < shown->reports_count ? shown->reports[desk->cursor].id : 0;
    ReportShelf *shelf = shelf_of(client, reply->tag != 0);
    shelf->is_known = true;
    shelf->list = reply->result->moderation_reports;
    arena_hand_over(&shelf->arena, reply->arena);
    for (int i = 0; i < shown->reports_count; i++) {
        desk->cursor = shown->reports[i].id == current_id ? i : desk->cursor;
    }
    desk_move(client, desk->cursor);
}

static void on_report(Client *client, const Reply *reply) {
    Desk *desk = client_desk(client);
    if (reply->tag != desk->read_id) {
        return;
    }
    if (reply->result) {
        desk->has_report = true;
        desk->report = reply->result->moderation_report;
        arena_hand_over(&desk->report_arena, reply->arena);
        desk_filter(client, desk->filter);
    } else if (client->page == STAGE_REPORT) {
        flow_turn_to(client, STAGE_REPORTS);
        client_toast(client, "%s", reply->message);
    }
}

static void refresh_shelf(Client *client, bool is_closed) {
    ReportShelf *shelf = shelf_of(client, is_closed);
    if (!shelf->is_fresh && !calls_await(&client->link.calls, METHOD_moderation_reports)) {
        shelf->is_fresh = calls_make(client, REQUEST(moderation_reports, {is_closed}), on_list, is_closed);
    }
}

static int64_t fetch(Client *client) {
    Desk *desk = client_desk(client);
    if (!desk->is_moderator) {
        return NEVER;
    }
    refresh_shelf(client, false);
    if (client->page == STAGE_REPORTS && desk->lists_closed) {
        refresh_shelf(client, true);
    }
    if (client->page == STAGE_REPORT && !desk->is_report_fresh) {
        desk->is_report_fresh =
            calls_make(client, REQUEST(moderation_report, {desk->read_id}), on_report, desk->read_id);
    }
    return NEVER;
}

// The map shows a note itself, and so do chat and --plain.
static void announce(Client *client, const char *news) {
    Stage stage = flow_stage(client);
    chat_note(client, news);
    if (stage != STAGE_WORLD && stage != STAGE_CHAT && !client->is_plain) {
        client_toast(client, "%s", news);
    }
}

static void on_event(Client *client, const Event *event, Arena *arena) {
    const ReportSummary *report = &event->params.moderation_update;
    if (event->id != EVENT_moderation_update) {
        return;
    }
    make_stale(client);
    if (report->closed_s == 0) {
        announce(client, say(TEXT_NEW_REPORT, report->reporter, report->accused).text);
    }
}

static bool is_desk_page(Stage page) {
    return page == STAGE_REPORTS || page == STAGE_REPORT;
}

static void release(Client *client) {
    Desk *desk = client_desk(client);
    arena_free(&desk->open.arena);
    arena_free(&desk->closed.arena);
    arena_free(&desk->report_arena);
}

static void page_turned(Client *client, Stage page) {
    if (is_desk_page(page) && !client_is_moderator(client)) { // as when going back from a profile
        flow_turn_to(client, client->home);
    }
}

static void trainer_changed(Client *client) {
    Desk *desk = client_desk(client);
    bool is_moderator = client_trainer(client)->role == ACCOUNT_MODERATOR;
    bool is_news = desk->knows_role && is_moderator != desk->is_moderator;
    if (is_moderator != desk->is_moderator) {
        release(client);
        *desk = (Desk){.is_moderator = is_moderator};
        page_turned(client, client->page);
    }
    desk->knows_role = true;
    if (is_news) {
        announce(client, is_moderator ? TEXT_YOU_ARE_A_MODERATOR(client->is_plain) : TEXT_YOU_ARE_NO_MODERATOR);
    }
}

const ClientFeature desk_client_feature = {
    .state_size = sizeof(Desk),
    .release = release,
    .logged_in = make_stale,
    .on_event = on_event,
    .fetch = fetch,
    .trainer_changed = trainer_changed,
    .page_turned = page_turned,
    .add_to_profile = moderation_add_to_profile,
    .add_to_game_menu = moderation_add_to_game_menu,
};
