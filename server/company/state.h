// Private to this folder.
#pragma once

#include "server/features.h"

typedef struct Companies {
    struct Membership *memberships; // by player
    struct Company *with_news;
    struct Invite *invites; // oldest first
    struct Gathering *gatherings;
} Companies;

static inline Companies *companies_of(const Runtime *runtime) {
    return runtime->states[FEATURE_company];
}
