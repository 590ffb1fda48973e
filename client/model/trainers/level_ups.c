#include "client/model/trainers/level_ups.h"

#include "client/model/feature.h"

#include <string.h>

void level_ups_add(Client *client, const LevelUpView *level_up) {
    LevelUps *levels = client_level_ups(client);
    if (levels->count < FIGHTER_LEVEL_MAX) {
        levels->unseen[levels->count++] = *level_up;
    }
}

void level_ups_close_oldest(Client *client) {
    LevelUps *levels = client_level_ups(client);
    if (levels->count > 0) {
        memmove(levels->unseen, levels->unseen + 1, (size_t)--levels->count * sizeof(LevelUpView));
    }
}

static void on_event(Client *client, const Event *event, Arena *arena) {
    if (event->id == EVENT_trainer_level_up) {
        level_ups_add(client, &event->params.trainer_level_up);
    }
}

static Stage claim_stage(const Client *client) {
    bool is_idle_on_map = client->page == STAGE_WORLD && !calls_await(&client->link.calls, METHOD_world_talk);
    return client_level_ups(client)->count > 0 && is_idle_on_map ? STAGE_LEVEL_UP : STAGE_NONE;
}

const ClientFeature level_ups_client_feature = {
    .state_size = sizeof(LevelUps),
    .on_event = on_event,
    .claim_stage = claim_stage,
};
