#include "client/model/client.h"

#include <string.h>

static void go_to(Client *client, BarterStep step) {
    Barter *barter = &client->social.barter;
    barter->step = step;
    browser_set_owner(client, step == BARTER_THEIRS ? barter->partner : "");
}

void barter_begin(Client *client, const char *partner) {
    Barter *barter = &client->social.barter;
    arena_free(&barter->arena);
    *barter = (Barter){.came_from = client->flow.page};
    text_copy(barter->partner, sizeof barter->partner, partner);
    go_to(client, BARTER_THEIRS);
    flow_turn_to(client, PAGE_BARTER);
}

static CreatureView keep(Arena *arena, const CreatureView *creature) {
    CreatureView kept = *creature;
    kept.name = arena_text(arena, creature->name, strlen(creature->name));
    if (creature->caught_by) {
        kept.caught_by = arena_text(arena, creature->caught_by, strlen(creature->caught_by));
    }
    return kept;
}

static void on_offered(Client *client, const Reply *reply) {
    if (!reply->result) {
        client_toast(client, "%s", reply->message);
    } else if (client->flow.page == PAGE_BARTER) {
        client->flow.page = PAGE_TRADES; // turning to it would clear the word that the offer was sent
        client->social.trades.is_stale = true;
    }
}

void barter_go_on(Client *client) {
    Barter *barter = &client->social.barter;
    const CreatureView *chosen = browser_row(&client->browser, client->browser.cursor);
    if (barter->step == BARTER_THEIRS && chosen) {
        arena_clear(&barter->arena);
        barter->wanted = keep(&barter->arena, chosen);
        go_to(client, BARTER_YOURS);
    } else if (barter->step == BARTER_YOURS && chosen) {
        Arena names = {0};
        barter->wanted = keep(&names, &barter->wanted);
        barter->offered = keep(&names, chosen);
        arena_hand_over(&barter->arena, &names);
        go_to(client, BARTER_CONFIRM);
    } else if (barter->step == BARTER_CONFIRM && !calls_await(&client->link.calls, METHOD_trade_offer)) {
        calls_make(client, REQUEST(trade_offer, {barter->partner, barter->offered.id, barter->wanted.id}), on_offered,
                   0);
    }
}

void barter_go_back(Client *client) {
    const Barter *barter = &client->social.barter;
    if (barter->step == BARTER_THEIRS) {
        browser_set_owner(client, "");
        flow_turn_to(client, barter->came_from);
    } else {
        go_to(client, (BarterStep)(barter->step - 1));
    }
}

void barter_advance(Client *client) {
    const Browser *browser = &client->browser;
    if (client->flow.page != PAGE_BARTER) {
        browser_set_owner(client, "");
    } else if (flow_stage(client) == STAGE_BARTER) {
        browser_refresh(client);
        for (int i = browser->cursor - 1; i <= browser->cursor + 2; i++) {
            catalog_want_species(client, browser_row(browser, i) ? browser_row(browser, i)->species : 0);
        }
    }
}
