#include "client/model/client.h"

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
    GrowthOffer *offer = &client->flow.growth;
    offer->is_open = true;
    offer->has_grown = false;
    offer->motion = (Motion){0};
    offer->id = creature->id;
    offer->from = creature->species;
    offer->into = creature->grows_into;
    text_copy(offer->name, sizeof offer->name, creature->name);
    put_off(offer, creature);
}

void growth_offer_next(Client *client) {
    for (int i = 0; i < client->trainer.companions_count; i++) {
        const CreatureView *companion = &client->trainer.companions[i];
        if (companion->grows_into != 0 && !is_put_off(&client->flow.growth, companion)) {
            growth_offer(client, companion);
            return;
        }
    }
}

void growth_put_off_all(Client *client) {
    for (int i = 0; i < client->trainer.companions_count; i++) {
        put_off(&client->flow.growth, &client->trainer.companions[i]);
    }
}

static void on_grown(Client *client, const Reply *reply) {
    GrowthOffer *offer = &client->flow.growth;
    if (!reply->result) {
        client_toast(client, "%s", reply->message);
    } else if (reply->result->collection_grow.id == offer->id) {
        offer->has_grown = true;
        offer->motion = motion_begin(client, GROWTH_MOTION_MS);
    }
}

void growth_accept(Client *client) {
    if (!calls_await(&client->link.calls, METHOD_collection_grow)) {
        calls_make(client, REQUEST(collection_grow, {client->flow.growth.id}), on_grown, 0);
    }
}

void growth_close(Client *client) {
    client->flow.growth.is_open = false;
}
