// The opening of a battle in a format: both teams are shown, and a seat that showed more than may fight picks its
// party.
//
// Picks are made in secret, one a step, with both seats picking at once. The first pick leads. A seat with nothing to
// pick waits. Until the last step, fight.h describes each party as the first of its shown team, which is in order of
// number, so that no view can give away a pick or a lead.
#pragma once

#include "common/fight/fight.h"

// Slots in a shown team, in the order picked.
typedef struct Picks {
    int slots[PARTY_MAX];
    int count;
} Picks;

// Also true of a fight that ended before its parties were picked.
static inline bool fight_is_picking(const Fight *fight) {
    return fight->match.pick_step > 0;
}

// Empty for a fight without a format.
SpeciesList fight_shown_team(const Fight *fight, SeatId seat);

// Those of the shown team that have come out.
SpeciesList fight_seen_team(const Fight *fight, SeatId seat);

// The seat's own secret.
Picks fight_picks(const Fight *fight, SeatId seat);

// What to bring again for a rematch. Empty if that is the player's own party.
SpeciesList fight_brought_team(const Fight *fight, SeatId seat);

// The slot that the computer would pick next, for a seat that is awaited.
int fight_computers_pick(const Fight *fight, const Content *content, SeatId seat, Rng *rng);
