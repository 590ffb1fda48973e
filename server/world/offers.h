// The fights that the valley's people offer, and beginning one for a player or a team.
#pragma once

#include "server/runtime/call.h"

// It points only into the content.
typedef struct Offer {
    const Map *map;
    const Person *person;
    const Scene *scene;
    const SceneFight *fight;
    bool is_warded;
    bool is_double; // for one player, who commands both places
} Offer;

// A copy of an absent player's trainer, for the computer to play.
typedef struct StandIn {
    PlayerId id;
    Fighter fighter;
    char name[NAME_SIZE];
} StandIn;

enum { STAND_INS_MAX = 2 * COMPANY_MAX }; // some may turn out to be there in person

typedef struct StandIns {
    StandIn list[STAND_INS_MAX]; // the likeliest first
    int count;
} StandIns;

// Whoever is on the next tile, with their scene for the caller and no fight. It has no person after a refusal.
Offer offer_meet(Call *call, Direction direction);

// The fights of that meeting. After a loss to monsters each group is also offered weakened, so that nobody is stuck.
int offer_list(Offer meeting, const Player *player, Offer offers[static OFFERS_MAX]);

// False after a refusal.
bool offer_find(Call *call, Direction direction, int index, Offer *offer);

const char *offer_host(const Offer *offer, const Player *player);

// The text lives in the scratch arena.
const char *offer_describe(Runtime *runtime, const Offer *offer);

OfferTerms offer_terms(const Runtime *runtime, const Offer *offer, Player *player);

// How many players can take it on as one team.
int offer_places(const Offer *offer);
bool offer_can_be_double(const Offer *offer, const Player *player);
bool offer_takes_stand_ins(const Offer *offer);

// Whether the player could walk up and be offered this very fight alone. Only then does a win give them its prize.
bool offer_is_due_to(const Runtime *runtime, const Offer *offer, const Player *player);

// The team is idle, and within offer_places. `stand_ins` may be NULL.
void offer_begin(Runtime *runtime, const Offer *offer, Player *const team[], int count, const StandIns *stand_ins);
