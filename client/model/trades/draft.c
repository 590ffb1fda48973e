#include "client/model/trades/draft.h"

#include "client/model/flow.h"
#include "client/model/trades/trades.h"
#include "client/model/trainers/collection.h"
#include "client/text/trades.h"

#include <string.h>

static void go_to(Client *client, TradeDraftStep step) {
    TradeDraft *draft = &client_trades(client)->draft;
    draft->step = step;
    browser_set_owner(client, step == TRADE_DRAFT_THEIRS ? draft->partner : "");
}

void trade_draft_begin(Client *client, const char *partner) {
    TradeDraft *draft = &client_trades(client)->draft;
    arena_free(&draft->arena);
    *draft = (TradeDraft){.came_from = client->page};
    text_copy(draft->partner, sizeof draft->partner, partner);
    go_to(client, TRADE_DRAFT_THEIRS);
    flow_turn_to(client, STAGE_TRADE_DRAFT);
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
    } else if (client->page == STAGE_TRADE_DRAFT) {
        client->page = STAGE_TRADES; // turning to it would clear the toast that says that the offer was sent
        client_trades(client)->is_stale = true;
    }
}

void trade_draft_go_on(Client *client) {
    TradeDraft *draft = &client_trades(client)->draft;
    const CreatureView *chosen = browser_row(client_browser(client), client_browser(client)->cursor);
    if (draft->step == TRADE_DRAFT_THEIRS && chosen) {
        arena_clear(&draft->arena);
        draft->wanted = keep(&draft->arena, chosen);
        go_to(client, TRADE_DRAFT_YOURS);
    } else if (draft->step == TRADE_DRAFT_YOURS && chosen) {
        Arena names = {0};
        draft->wanted = keep(&names, &draft->wanted);
        draft->offered = keep(&names, chosen);
        arena_hand_over(&draft->arena, &names);
        go_to(client, TRADE_DRAFT_CONFIRM);
    } else if (draft->step == TRADE_DRAFT_CONFIRM && !calls_await(&client->link.calls, METHOD_trade_offer)) {
        calls_make(client, REQUEST(trade_offer, {draft->partner, draft->offered.id, draft->wanted.id}), on_offered, 0);
    }
}

void trade_draft_go_back(Client *client) {
    const TradeDraft *draft = &client_trades(client)->draft;
    if (draft->step == TRADE_DRAFT_THEIRS) {
        browser_set_owner(client, "");
        flow_turn_to(client, draft->came_from);
    } else {
        go_to(client, (TradeDraftStep)(draft->step - 1));
    }
}

void trade_draft_fetch(Client *client) {
    if (client->page != STAGE_TRADE_DRAFT) {
        browser_set_owner(client, "");
    } else if (flow_stage(client) == STAGE_TRADE_DRAFT) {
        browser_fetch(client);
    }
}

Sentence word_trade_draft_step(const TradeDraft *draft) {
    if (draft->step == TRADE_DRAFT_THEIRS) {
        return say(TEXT_WHICH_OF_THEIRS, draft->partner);
    }
    return draft->step == TRADE_DRAFT_YOURS ? say(TEXT_WHICH_OF_YOURS, draft->wanted.name)
                                            : say(TEXT_OFFER_THIS_TO, draft->partner);
}
