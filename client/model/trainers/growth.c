#include "client/model/trainers/growth.h"

#include "client/model/catalog/catalog.h"
#include "client/model/feature.h"
#include "client/model/flow.h"
#include "client/model/trainers/trainer.h"

static void put_off(GrowthOffer *offer, const CreatureView *creature) {
    offer->put_off[offer->next_put_off] = (PutOff){creature->id, creature->species, creature->level};
    offer->next_put_off = (offer->next_put_off + 1) % PUT_OFF_MAX;
}

static bool is_put_off(const GrowthOffer *offer, const CreatureView *creature) {
    for (const PutOff *entry = offer->put_off; entry < offer->put_off + PUT_OFF_MAX; entry++) {
        if (entry->id == creature->id && entry->species == creature->species && entry->level == creature->level) {
            return true;
        }
    }
    return false;
}

void growth_offer(Client *client, const CreatureView *creature) {
    GrowthOffer *offer = client_growth(client);
    offer->is_open = true;
    offer->has_grown = false;
    offer->motion = (Motion){0};
    offer->id = creature->id;
    offer->from = creature->species;
    offer->into = creature->grows_into;
    offer->is_moonlit = creature->moonlit;
    text_copy(offer->name, sizeof offer->name, creature->name);
    put_off(offer, creature);
}

static void growth_offer_next(Client *client) {
    for (int i = 0; i < client_trainer(client)->companions_count; i++) {
        const CreatureView *companion = &client_trainer(client)->companions[i];
        if (companion->grows_into != 0 && !is_put_off(client_growth(client), companion)) {
            growth_offer(client, companion);
            return;
        }
    }
}

static void growth_put_off_all(Client *client) {
    for (int i = 0; i < client_trainer(client)->companions_count; i++) {
        put_off(client_growth(client), &client_trainer(client)->companions[i]);
    }
}

static void on_grown(Client *client, const Reply *reply) {
    GrowthOffer *offer = client_growth(client);
    if (!reply->result) {
        client_toast(client, "%s", reply->message);
    } else if (reply->result->collection_grow.id == offer->id) {
        offer->has_grown = true;
        offer->motion = motion_begin(client, GROWTH_MOTION_MS);
    }
}

void growth_accept(Client *client) {
    if (!calls_await(&client->link.calls, METHOD_collection_grow)) {
        calls_make(client, REQUEST(collection_grow, {client_growth(client)->id}), on_grown, 0);
    }
}

void growth_close(Client *client) {
    client_growth(client)->is_open = false;
}

static int64_t fetch(Client *client) {
    const GrowthOffer *offer = client_growth(client);
    if (flow_stage(client) == STAGE_WORLD && !calls_await(&client->link.calls, METHOD_world_talk)) {
        growth_offer_next(client);
    }
    if (flow_stage(client) == STAGE_GROWTH) {
        catalog_want_species(client, offer->from);
        catalog_want_species(client, offer->into);
    }
    return NEVER;
}

static Stage claim_stage(const Client *client) {
    return client_growth(client)->is_open ? STAGE_GROWTH : STAGE_NONE;
}

static Motion motion_on_show(const Client *client) {
    return flow_stage(client) == STAGE_GROWTH ? client_growth(client)->motion : (Motion){0};
}

static void skip_motion(Client *client) {
    client_growth(client)->motion = (Motion){0};
}

const ClientFeature growth_client_feature = {
    .state_size = sizeof(GrowthOffer),
    .fetch = fetch,
    .claim_stage = claim_stage,
    .motion = motion_on_show,
    .skip_motion = skip_motion,
    .trainer_arrived = growth_put_off_all,
};
