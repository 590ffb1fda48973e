#include "client/model/trainers/trainer.h"

#include "client/model/catalog/catalog.h"
#include "client/model/feature.h"

bool is_party_weary(const Client *client) {
    const TrainerView *trainer = client_trainer(client);
    for (int i = 0; i < trainer->companions_count; i++) {
        if (trainer->companions[i].hp * 2 <= trainer->companions[i].max_hp) {
            return true;
        }
    }
    return false;
}

void client_set_trainer(Client *client, const TrainerView *trainer, Arena *arena) {
    TrainerMirror *mirror = client_trainer_mirror(client);
    bool is_first = !mirror->is_known;
    arena_hand_over(&mirror->arena, arena);
    mirror->view = *trainer;
    mirror->is_known = true;
    text_copy(client->link.player_name, sizeof client->link.player_name, trainer->name); // a moderator can change it
    RUN_CLIENT_HOOK(trainer_changed, client);
    if (is_first) {
        RUN_CLIENT_HOOK(trainer_arrived, client);
    }
}

static void on_trainer(Client *client, const Reply *reply) {
    if (reply->result) {
        client_set_trainer(client, &reply->result->trainer_get, reply->arena);
    } else {
        link_close(&client->link, reply->message);
    }
}

static void on_login(Client *client) {
    if (!client->link.lacks_trainer && !calls_await(&client->link.calls, METHOD_trainer_get)) {
        calls_make(client, REQUEST(trainer_get, {0}), on_trainer, 0);
    }
}

static void on_event(Client *client, const Event *event, Arena *arena) {
    if (event->id == EVENT_trainer_update) {
        client_set_trainer(client, &event->params.trainer_update, arena);
    }
}

static int64_t fetch(Client *client) {
    const TrainerView *trainer = client_trainer(client);
    for (int i = 0; i < trainer->companions_count; i++) {
        catalog_want_species(client, trainer->companions[i].species);
    }
    if (client_has_trainer(client)) {
        catalog_want_figure(client, portrait_key(trainer->race, trainer->archetype));
    }
    return NEVER;
}

static void release(Client *client) {
    arena_free(&client_trainer_mirror(client)->arena);
}

const ClientFeature trainer_client_feature = {
    .state_size = sizeof(TrainerMirror),
    .release = release,
    .logged_in = on_login,
    .on_event = on_event,
    .fetch = fetch,
};
