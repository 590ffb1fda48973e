#include "client/model/guards/guards.h"

#include "client/model/feature.h"
#include "client/model/fights/fight.h"
#include "client/model/world/journal.h"
#include "client/text/guards.h"

#include <string.h>

static void on_guarded(Client *client, const Reply *reply) {
    if (!reply->result) {
        client_toast(client, "%s", reply->message);
    } else if (client_fight(client)->is_open) {
        client->page = STAGE_WORLD;
    } else {
        client_toast(client, TEXT_GUARD_POSTED);
        journal_fetch(client);
    }
}

void guards_post_or_challenge(Client *client) {
    const JournalMirror *mirror = client_journal(client);
    const RegionView *region =
        mirror->cursor < mirror->journal.regions_count ? &mirror->journal.regions[mirror->cursor] : NULL;
    if (region && !region->here) {
        client_toast(client, TEXT_GO_TO_REGION_FIRST, region->name);
    } else if (region) {
        calls_make(client, region->guard ? REQUEST(guard_challenge, {0}) : REQUEST(guard_post, {0}), on_guarded, 0);
    }
}

static void on_digest(Client *client, const Digest *digest) {
    GuardDigest *mirror = client_guard_digest(client);
    for (const NewsView *news = digest->news; news < digest->news + digest->news_count; news++) {
        if (mirror->report_count == NEWS_KEPT_MAX) {
            memmove(mirror->reports, mirror->reports + 1, (size_t)--mirror->report_count * sizeof(GuardReport));
        }
        GuardReport *report = &mirror->reports[mirror->report_count++];
        *report = (GuardReport){.kind = news->kind, .held_s = news->held_s};
        text_copy(report->region, sizeof report->region, news->region);
        text_copy(report->challenger, sizeof report->challenger, news->challenger);
    }
}

void guards_close_digest(Client *client) {
    client_guard_digest(client)->report_count = 0;
}

Sentence word_guard_report(const GuardReport *report) {
    return word_guard_news(&(NewsView){
        .kind = report->kind, .held_s = report->held_s, .region = report->region, .challenger = report->challenger});
}

static void on_event(Client *client, const Event *event, Arena *arena) {
    if (event->id == EVENT_guard_digest) {
        on_digest(client, &event->params.guard_digest);
    }
}

static Stage claim_stage(const Client *client) {
    return client_guard_digest(client)->report_count > 0 && client->page == STAGE_WORLD ? STAGE_DIGEST : STAGE_NONE;
}

const ClientFeature guards_client_feature = {
    .state_size = sizeof(GuardDigest),
    .on_event = on_event,
    .claim_stage = claim_stage,
};
