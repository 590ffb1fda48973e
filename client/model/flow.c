#include "client/model/flow.h"

#include "client/model/feature.h"

Stage flow_stage(const Client *client) {
    for (int i = 0; i < CLIENT_FEATURE_COUNT; i++) {
        Stage claimed = client_features[i]->claim_stage ? client_features[i]->claim_stage(client) : STAGE_NONE;
        if (claimed != STAGE_NONE) {
            return claimed;
        }
    }
    return client->page;
}

void flow_turn_to(Client *client, Stage page) {
    client->page = page;
    if (page == STAGE_WORLD || page == STAGE_VERSUS) {
        client->home = page;
    }
    client->toast.text[0] = '\0';
    RUN_CLIENT_HOOK(page_turned, client, page);
}
