// Those who hear what is said at a fight: its players, and its watchers. A company is a closed ring of the same kind.
#pragma once

#include "server/watching/watchers.h"

typedef struct Ringside {
    Player *listeners[SEATS_MAX + WATCHERS_MAX]; // the speaker is among them
    int count;                                   // 0 if the speaker has no such fight, team or company
    bool is_over;
    bool is_closed; // to all but players, so that what is said there is not said in public
} Ringside;

// For the fight that the speaker watches, or else their own current or just-ended one. Watchers are of no team.
void ringside_gather(Ringside *ringside, Runtime *runtime, const Player *speaker, Channel channel);
