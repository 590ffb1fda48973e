// Offers to let a creature grow. One that the player puts off is offered again when it gains a level, and can be grown
// from the collection at any time.
#pragma once

#include "client/model/motion.h"

enum { GROWTH_MOTION_MS = 2400 };
enum { PUT_OFF_MAX = 16 }; // beyond this, the oldest may be offered again

typedef struct PutOff {
    CreatureId id;
    int species;
    int level;
} PutOff;

typedef struct GrowthOffer {
    bool is_open;
    bool has_grown;
    Motion motion; // of the change
    CreatureId id;
    char name[NAME_SIZE];
    int from;
    int into;
    bool is_moonlit;
    PutOff put_off[PUT_OFF_MAX];
    int next_put_off;
} GrowthOffer;

static inline GrowthOffer *client_growth(const Client *client) {
    return client->states[CLIENT_FEATURE_growth];
}

// Opens the offer for a creature that is ready.
void growth_offer(Client *client, const CreatureView *creature);

void growth_accept(Client *client);
void growth_close(Client *client);
