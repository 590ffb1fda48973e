#include "client/model/moderation/cautions.h"

#include "client/model/feature.h"
#include "client/text/moderation.h"

#include <string.h>

static Cautions *cautions_of(const Client *client) {
    return client->states[CLIENT_FEATURE_cautions];
}

static KeptCaution *first_unread(Cautions *cautions) {
    for (int i = 0; i < cautions->count; i++) {
        if (!cautions->all[i].is_read) {
            return &cautions->all[i];
        }
    }
    return NULL;
}

const KeptCaution *cautions_next(const Client *client) {
    return first_unread(cautions_of(client));
}

static void acknowledge(Client *client, const KeptCaution *caution) {
    calls_make(client, REQUEST(moderation_acknowledge, {caution->id}), NULL, 0);
}

void cautions_close_next(Client *client) {
    KeptCaution *caution = first_unread(cautions_of(client));
    if (caution) {
        caution->is_read = true;
        acknowledge(client, caution);
    }
}

static void keep(Client *client, const CautionView *view) {
    Cautions *cautions = cautions_of(client);
    for (int i = 0; i < cautions->count; i++) {
        if (cautions->all[i].id == view->id) {
            if (cautions->all[i].is_read) { // the server never got word of that, or could not save it
                acknowledge(client, &cautions->all[i]);
            }
            return;
        }
    }
    if (cautions->count == CAUTIONS_KEPT_MAX) {
        memmove(cautions->all, cautions->all + 1, (size_t)--cautions->count * sizeof(KeptCaution));
    }
    KeptCaution *caution = &cautions->all[cautions->count++];
    *caution = (KeptCaution){.id = view->id, .title = word_caution_title(view)};
    text_sanitize(caution->text.text, sizeof caution->text.text, word_caution(view).text);
}

static void on_event(Client *client, const Event *event, Arena *arena) {
    const CautionView *view = &event->params.moderation_caution;
    if (event->id == EVENT_moderation_caution) {
        keep(client, view);
        text_copy(client->link.player_name, sizeof client->link.player_name, view->name);
    }
}

static Stage claim_stage(const Client *client) {
    return cautions_next(client) ? STAGE_CAUTION : STAGE_NONE;
}

const ClientFeature cautions_client_feature = {
    .state_size = sizeof(Cautions),
    .on_event = on_event,
    .claim_stage = claim_stage,
};
