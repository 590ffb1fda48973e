#include "client/model/world/journal.h"

#include "client/model/feature.h"
#include "client/model/flow.h"
#include "common/base/number.h"

static void on_journal(Client *client, const Reply *reply) {
    JournalMirror *mirror = client_journal(client);
    if (!reply->result) {
        client_toast(client, "%s", reply->message);
        return;
    }
    mirror->journal = reply->result->world_journal;
    arena_hand_over(&mirror->arena, reply->arena);
    mirror->cursor = 0;
    for (int i = 0; i < mirror->journal.regions_count; i++) {
        mirror->cursor = mirror->journal.regions[i].here ? i : mirror->cursor;
    }
}

void journal_fetch(Client *client) {
    calls_make(client, REQUEST(world_journal, {0}), on_journal, 0);
}

void journal_move(Client *client, int index) {
    client_journal(client)->cursor = int_wrap(index, client_journal(client)->journal.regions_count);
}

static void on_travelled(Client *client, const Reply *reply) {
    if (reply->result) {
        flow_turn_to(client, STAGE_WORLD);
    } else {
        client_toast(client, "%s", reply->message);
    }
}

void journal_travel_to(Client *client, const char *region) {
    calls_make(client, REQUEST(world_travel, {region}), on_travelled, 0);
}

void journal_travel(Client *client) {
    const JournalMirror *mirror = client_journal(client);
    if (mirror->cursor < mirror->journal.regions_count) {
        journal_travel_to(client, mirror->journal.regions[mirror->cursor].key);
    }
}

static void on_page_turned(Client *client, Stage page) {
    if (page == STAGE_JOURNAL) {
        journal_fetch(client);
    }
}

static void release(Client *client) {
    arena_free(&client_journal(client)->arena);
}

const ClientFeature journal_client_feature = {
    .state_size = sizeof(JournalMirror),
    .release = release,
    .page_turned = on_page_turned,
};
