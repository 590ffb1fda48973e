// Who takes part in a fight. A seat is a player or the computer, and makes choices. A team is the seats that win or
// lose together. A contender is a creature, trainer or monster that fights for a seat.
#pragma once

enum { SEATS_MAX = 5 }; // four players and their monsters

// Where a team has several trainers or creatures out at once, each stands in a place. Places are numbered from 1 across
// both teams, and keep their numbers for the whole fight. 0 is for every other fight, and for a monster.
enum { PLACES_MAX = 4 };

typedef int SeatId; // from 0 to below the fight's seat_count

typedef enum TeamId { TEAM_FIRST, TEAM_SECOND, TEAM_COUNT } TeamId;

typedef struct ContenderId {
    SeatId seat;
    int slot; // its place in the seat's party, from 0
} ContenderId;

static inline TeamId team_other(TeamId team) {
    return team == TEAM_FIRST ? TEAM_SECOND : TEAM_FIRST;
}
