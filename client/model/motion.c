#include "client/model/client.h"

Motion motion_begin(const Client *client, int length_ms) {
    return (Motion){client->now_ms + length_ms, length_ms};
}

int motion_progress(const Client *client, Motion motion) {
    int64_t left_ms = sooner(motion.ends_ms - client->now_ms, motion.length_ms);
    if (client->is_still || left_ms <= 0) {
        return MOTION_END;
    }
    return (int)((motion.length_ms - left_ms) * MOTION_END / motion.length_ms);
}

static Motion on_show(const Client *client) {
    switch (flow_stage(client)) {
    case STAGE_FIGHT: return telling_motion(&client->fight);
    case STAGE_WATCH: return telling_motion(&client->watch.fight);
    case STAGE_REPLAY: return telling_motion(&client->replay.fight);
    case STAGE_GROWTH: return client->flow.growth.motion;
    case STAGE_WORLD: return client->world.kindling_motion;
    default: return (Motion){0};
    }
}

bool motion_is_on_show(const Client *client) {
    return motion_progress(client, on_show(client)) < MOTION_END;
}

void motion_skip(Client *client) {
    client->flow.growth.motion = client->world.kindling_motion = (Motion){0};
    if (client->fight.is_playing) {
        fight_hurry(client);
    }
}

int64_t motion_advance(Client *client) {
    return motion_is_on_show(client) ? sooner(client->now_ms + FRAME_MS, on_show(client).ends_ms) : NEVER;
}
