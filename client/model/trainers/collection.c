#include "client/model/trainers/collection.h"

#include "client/model/catalog/catalog.h"
#include "client/model/feature.h"
#include "client/model/flow.h"
#include "client/model/trainers/trainer.h"
#include "common/base/number.h"

#include <assert.h>

static_assert(LISTED_MAX == PAGE_CREATURES_MAX, "one size of window serves creatures and players");

int window_around(int cursor) {
    return int_max(0, cursor - PAGE_CREATURES_MAX / 2);
}

bool window_covers(int offset, int cursor, int total) {
    int first = int_max(0, cursor - BROWSER_MARGIN);
    int last = int_min(total - 1, cursor + BROWSER_MARGIN);
    return first >= offset && last < offset + PAGE_CREATURES_MAX;
}

const CreatureView *browser_row(const Browser *browser, int index) {
    int within = index - browser->page_offset;
    return within >= 0 && within < browser->page.creatures_count ? &browser->page.creatures[within] : NULL;
}

void browser_move(Client *client, int index) {
    client_browser(client)->cursor =
        int_clamp(index, 0, int_clamp(client_browser(client)->page.total - 1, 0, VALUE_MAX));
}

void browser_set_query(Client *client, CollectionQuery query) {
    client_browser(client)->query = query;
    client_browser(client)->cursor = 0;
    client_browser(client)->is_stale = true;
}

void browser_set_search(Client *client, const char *search) {
    Browser *browser = client_browser(client);
    if (!text_equal(browser->search, search)) {
        text_copy(browser->search, sizeof browser->search, search);
        browser_set_query(client, browser->query);
    }
}

void browser_set_owner(Client *client, const char *owner) {
    Browser *browser = client_browser(client);
    if (text_equal(browser->owner, owner)) {
        return;
    }
    arena_free(&browser->arena);
    *browser = (Browser){.query.sort = browser->query.sort,
                         .is_stale = true,
                         .awaits_last_owner = calls_await(&client->link.calls, METHOD_collection_list)};
    text_copy(browser->owner, sizeof browser->owner, owner);
}

static void on_page(Client *client, const Reply *reply) {
    Browser *browser = client_browser(client);
    if (browser->awaits_last_owner) {
        browser->awaits_last_owner = false;
        return;
    }
    if (!reply->result) {
        flow_turn_to(client, STAGE_WORLD); // staying would ask for the same page again at once
        client_toast(client, "%s", reply->message);
        browser->is_stale = true;
        return;
    }
    browser->has_page = true;
    browser->page = reply->result->collection_list;
    browser->page_offset = (int)reply->tag;
    arena_hand_over(&browser->arena, reply->arena);
    browser_move(client, browser->cursor);
}

void browser_refresh(Client *client) {
    Browser *browser = client_browser(client);
    bool is_covered = window_covers(browser->page_offset, browser->cursor, browser->page.total);
    if ((is_covered && !browser->is_stale) || calls_await(&client->link.calls, METHOD_collection_list)) {
        return;
    }
    Request request = {METHOD_collection_list, {.collection_list = browser->query}};
    request.params.collection_list.search = browser->search;
    request.params.collection_list.owner = browser->owner[0] != '\0' ? browser->owner : NULL;
    int offset = request.params.collection_list.offset = window_around(browser->cursor);
    browser->is_stale = !calls_make(client, &request, on_page, offset);
}

int party_slot(const Client *client, CreatureId id) {
    int slot = client_trainer(client)->party_count - 1;
    while (slot >= 0 && client_trainer(client)->party[slot] != id) {
        slot--;
    }
    return slot;
}

void collection_rename(Client *client, CreatureId id, const char *name) {
    calls_make(client, REQUEST(collection_rename, {id, name}), NULL, 0);
}

void collection_release(Client *client, CreatureId id) {
    calls_make(client, REQUEST(collection_release, {id}), NULL, 0);
}

// Fills `party` from `count` on with the present party, less one creature. Returns the new count.
static int add_others(const Client *client, CreatureId except, CreatureId party[static PARTY_MAX], int count) {
    for (int slot = 0; slot < client_trainer(client)->party_count && count < PARTY_MAX; slot++) {
        if (client_trainer(client)->party[slot] != except) {
            party[count++] = client_trainer(client)->party[slot];
        }
    }
    return count;
}

void party_lead_with(Client *client, CreatureId id) {
    CreatureId party[PARTY_MAX] = {id};
    calls_make(client, REQUEST(trainer_arrange, {party, add_others(client, id, party, 1)}), NULL, 0);
}

void party_toggle(Client *client, CreatureId id) {
    CreatureId party[PARTY_MAX];
    int count = add_others(client, id, party, 0);
    if (party_slot(client, id) < 0 && count < PARTY_MAX) {
        party[count++] = id;
    }
    calls_make(client, REQUEST(trainer_arrange, {party, count}), NULL, 0);
}

void party_replace(Client *client, CreatureId leaver, CreatureId joiner, bool leads) {
    CreatureId party[PARTY_MAX] = {joiner};
    int count = leads ? add_others(client, leaver, party, 1) : add_others(client, joiner, party, 0);
    for (int slot = 0; slot < count; slot++) {
        party[slot] = party[slot] == leaver ? joiner : party[slot];
    }
    calls_make(client, REQUEST(trainer_arrange, {party, count}), NULL, 0);
}

const CreatureView *browser_find(const Browser *browser, CreatureId id) {
    for (int i = 0; i < browser->page.creatures_count; i++) {
        if (browser->page.creatures[i].id == id) {
            return &browser->page.creatures[i];
        }
    }
    return NULL;
}

void browser_fetch(Client *client) {
    const Browser *browser = client_browser(client);
    browser_refresh(client);
    for (int i = browser->cursor - 1; i <= browser->cursor + 2; i++) {
        catalog_want_species(client, browser_row(browser, i) ? browser_row(browser, i)->species : 0);
    }
}

static int64_t fetch(Client *client) {
    if (flow_stage(client) == STAGE_COLLECTION) {
        browser_fetch(client);
    }
    return NEVER;
}

static void on_trainer_changed(Client *client) {
    client_browser(client)->is_stale = true;
}

static void release(Client *client) {
    arena_free(&client_browser(client)->arena);
}

const ClientFeature collection_client_feature = {
    .state_size = sizeof(Browser),
    .release = release,
    .fetch = fetch,
    .trainer_changed = on_trainer_changed,
};
