#include "client/model/client.h"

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
    client->browser.cursor = int_clamp(index, 0, int_clamp(client->browser.page.total - 1, 0, VALUE_MAX));
}

void browser_set_query(Client *client, CollectionQuery query) {
    client->browser.query = query;
    client->browser.cursor = 0;
    client->browser.is_stale = true;
}

void browser_set_search(Client *client, const char *search) {
    Browser *browser = &client->browser;
    if (!text_equal(browser->search, search)) {
        text_copy(browser->search, sizeof browser->search, search);
        browser_set_query(client, browser->query);
    }
}

void browser_set_owner(Client *client, const char *owner) {
    Browser *browser = &client->browser;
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
    Browser *browser = &client->browser;
    if (browser->awaits_last_owner) {
        browser->awaits_last_owner = false;
        return;
    }
    if (!reply->result) {
        flow_turn_to(client, PAGE_MAP); // or it would be asked for again at once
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
    Browser *browser = &client->browser;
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
    int slot = client->trainer.party_count - 1;
    while (slot >= 0 && client->trainer.party[slot] != id) {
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
    for (int slot = 0; slot < client->trainer.party_count && count < PARTY_MAX; slot++) {
        if (client->trainer.party[slot] != except) {
            party[count++] = client->trainer.party[slot];
        }
    }
    return count;
}

void party_lead_with(Client *client, CreatureId id) {
    CreatureId party[PARTY_MAX] = {id};
    if (party_slot(client, id) < 0 && client->trainer.companions_count == PARTY_MAX) {
        client_toast(client, "%s goes to the lodge to make room.", client->trainer.companions[PARTY_MAX - 1].name);
    }
    calls_make(client, REQUEST(trainer_arrange, {party, add_others(client, id, party, 1)}), NULL, 0);
}

void party_toggle(Client *client, CreatureId id) {
    CreatureId party[PARTY_MAX];
    int count = add_others(client, id, party, 0);
    if (count == PARTY_MAX) {
        client_toast(client, "Your party is full. Send one to the lodge first.");
        return;
    }
    if (party_slot(client, id) < 0) {
        party[count++] = id;
    }
    calls_make(client, REQUEST(trainer_arrange, {party, count}), NULL, 0);
}
