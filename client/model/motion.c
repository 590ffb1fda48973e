#include "client/model/motion.h"

#include "client/model/feature.h"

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
    Motion motion = {0};
    for (int i = 0; i < CLIENT_FEATURE_COUNT && motion.ends_ms == 0; i++) {
        motion = client_features[i]->motion ? client_features[i]->motion(client) : motion;
    }
    return motion;
}

bool motion_is_on_show(const Client *client) {
    return motion_progress(client, on_show(client)) < MOTION_END;
}

void motion_skip(Client *client) {
    RUN_CLIENT_HOOK(skip_motion, client);
}

int64_t motion_advance(Client *client) {
    return motion_is_on_show(client) ? sooner(client->now_ms + FRAME_MS, on_show(client).ends_ms) : NEVER;
}
