// Offers to let a creature grow. One that the player puts off is offered again when it gains a level, and can be grown
// from the collection at any time.
#pragma once

#include "client/model/calls.h"
#include "client/model/motion.h"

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
    PutOff put_off[PUT_OFF_MAX];
    int next_put_off;
} GrowthOffer;

// Opens the offer for a creature that is ready, or for the first such companion that has not been put off.
void growth_offer(Client *client, const CreatureView *creature);
void growth_offer_next(Client *client);
void growth_put_off_all(Client *client);

void growth_accept(Client *client);
void growth_close(Client *client);
