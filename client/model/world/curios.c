#include "client/model/world/curios.h"

#include "client/model/feature.h"
#include "client/text/curios.h"
#include "common/base/number.h"

int curios_found(const Curios *view) {
    int count = 0;
    for (int i = 0; i < view->curios_count; i++) {
        count += view->curios[i].name != NULL;
    }
    return count;
}

const char *curio_region(const CurioView *curio) {
    return curio->region ? curio->region : TEXT_ELSEWHERE;
}

void curios_move(Client *client, int index) {
    CuriosMirror *mirror = client_curios(client);
    mirror->cursor = int_clamp(index, 0, int_max(0, mirror->view.curios_count - 1));
}

static void on_curios(Client *client, const Reply *reply) {
    CuriosMirror *mirror = client_curios(client);
    if (!reply->result) {
        client_toast(client, "%s", reply->message);
        return;
    }
    mirror->view = reply->result->world_curios;
    mirror->has_arrived = true;
    arena_hand_over(&mirror->arena, reply->arena);
    curios_move(client, mirror->cursor);
}

static void on_page_turned(Client *client, Stage page) {
    if (page == STAGE_CURIOS) {
        calls_make(client, REQUEST(world_curios, {0}), on_curios, 0);
    }
}

static void release(Client *client) {
    arena_free(&client_curios(client)->arena);
}

const ClientFeature curios_client_feature = {
    .state_size = sizeof(CuriosMirror),
    .release = release,
    .page_turned = on_page_turned,
};
