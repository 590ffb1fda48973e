#include "client/model/client.h"

#include "client/model/connection.h"
#include "client/model/feature.h"
#include "common/base/memory.h"

#include <stdlib.h>
#include <string.h>

Client *client_create(Rng rng) {
    Client *client = NEW(Client);
    for (int i = 0; i < CLIENT_FEATURE_COUNT; i++) {
        client->states[i] = memory_zeroed(1, client_features[i]->state_size);
    }
    client->page = client->home = STAGE_WORLD;
    link_init(&client->link, (LinkOwner){LINK_FOR_PLAYER, &connection_hooks, client, &client->now_ms}, rng);
    return client;
}

void client_forget_game(Client *client) {
    RUN_CLIENT_HOOK(release, client);
    for (int i = 0; i < CLIENT_FEATURE_COUNT; i++) {
        memset(client->states[i], 0, client_features[i]->state_size);
    }
    client->page = client->home = STAGE_WORLD;
}

void client_free(Client *client) {
    if (client) {
        link_close(&client->link, "");
        for (int i = 0; i < CLIENT_FEATURE_COUNT; i++) {
            free(client->states[i]);
        }
        free(client);
    }
}

bool calls_make(Client *client, const Request *request, ReplyHandler on_reply, int64_t tag) {
    return link_call(&client->link, request, (AnyFunction *)on_reply, tag);
}

void client_toast(Client *client, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_format_list(client->toast.text, sizeof client->toast.text, format, arguments);
    va_end(arguments);
    client->toast.until_ms = client->now_ms + TOAST_MS;
}

// The wait before the next password is shown in whole seconds.
static int64_t countdown_deadline_ms(const Client *client) {
    int64_t left_ms = client->link.slowed_until_ms - client->now_ms;
    return left_ms > 0 ? client->now_ms + (left_ms - 1) % SECOND_MS + 1 : NEVER;
}

int64_t client_advance(Client *client) {
    if (client->toast.until_ms <= client->now_ms) {
        client->toast.text[0] = '\0';
    }
    int64_t deadline_ms = client->toast.text[0] != '\0' ? client->toast.until_ms : NEVER;
    deadline_ms = sooner(deadline_ms, link_advance(&client->link));
    deadline_ms = sooner(deadline_ms, countdown_deadline_ms(client));
    for (int i = 0; i < CLIENT_FEATURE_COUNT; i++) {
        const ClientFeature *feature = client_features[i];
        if (feature->advance) {
            deadline_ms = sooner(deadline_ms, feature->advance(client));
        }
        if (feature->fetch && client->link.state == LINK_READY) {
            deadline_ms = sooner(deadline_ms, feature->fetch(client));
        }
    }
    deadline_ms = sooner(deadline_ms, motion_advance(client));
    return sooner(deadline_ms, link_send(&client->link));
}
