// Double battles, in which each team has two creatures out: in places 1 and 2, against 3 and 4.
//
// A team has one party of up to four, and either one seat that commands both places, or two friends who bring up to two
// each and command a place each. fight_lineup, fight_contender and fight_creature give a seat the whole of its team's
// party, and fight_owns tells which of it the seat brought. A friend who has nobody left borrows the other's reserve,
// and commands it. A seat with two places chooses for one after the other, within one turn.
//
// Formats. A format says what may be brought, and nothing of how many are out, so any format can be played double.
// Where each team has one seat, use fight_show_team as for a single battle: the first two picks lead. Friends do not
// pick, since each brings only two: check their two pairs together against the format, and use fight_level_seat.
#pragma once

#include "common/fight/fight.h"

// For a fight with creatures that has no seats yet. Seat the first team and then the second, and add each seat's
// creatures, at full HP, before the next seat's.
void fight_make_double(Fight *fight);

// The same as fight_add_creature, for one that only makes up the numbers. Beating it earns nothing.
void fight_add_extra(Fight *fight, SeatId seat, const Creature *creature);

bool fight_is_double(const Fight *fight);

// Whether the seat brought the contender in that slot of its lineup. Always true in other fights.
bool fight_owns(const Fight *fight, SeatId seat, int slot);

// Who stands in a place, or fell there last. Its seat is the one that commands the place.
typedef struct Occupant {
    ContenderId id;
    const Choice *choice; // the secret of its team, or NULL if none has been made
    bool is_present;      // false for the second place of a party of one
} Occupant;

// For a double battle, and a place from 1 to PLACES_MAX.
Occupant fight_occupant(const Fight *fight, int place);

// The first of the two places of a team.
static inline int team_first_place(TeamId team) {
    return 1 + (int)team * TEAM_PLACES;
}
