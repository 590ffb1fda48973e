// What a fight between players has beyond its rules: the terms agreed, the clock, and how it came to end. A plain
// value.
#pragma once

#include "common/base/limits.h"
#include "common/base/words.h"
#include "common/fight/clock.h"

#include <stdint.h>

typedef enum MatchKind { MATCH_BATTLE, MATCH_DUEL, MATCH_KIND_COUNT } MatchKind;
extern const Words match_kind_words;

// What a levelled fight sets every creature and trainer to. A trainer's level is low because race and archetype count
// least there, before any race's limit on life is reached.
enum { LEVELLED_CREATURE_LEVEL = 40, LEVELLED_TALENT = 8, LEVELLED_FIGHTER_LEVEL = 3 };

typedef struct Terms {
    bool is_rated;
    bool is_levelled;
    bool is_private;
    int format; // a Format's id, or 0
} Terms;

// ENDING_LEFT is only ever shown, to a player who leaves a fight that goes on without them.
typedef enum Ending { ENDING_PLAYED, ENDING_CLOCK, ENDING_ABSENCE, ENDING_VOID, ENDING_LEFT } Ending;
extern const Words ending_words;

typedef struct MatchSeat {
    uint8_t picks[PARTY_MAX]; // secret; each is one more than a slot in the shown team, or 0 until it is made
    int rating;               // at the start
    int rating_change;
    bool has_missed_end; // was away when it ended, and has yet to be told
} MatchSeat;

typedef struct Match {
    bool is_between_players; // or is run as if it were, with a clock and a replay, as every game of a tournament is
    bool is_stand_in;        // the computer plays another player's party, or an entrant
    bool is_unpaid;          // the winner has beaten this opponent too often today
    Terms terms;
    Ending ending;
    int pick_step; // from 1 while the parties are being picked, and otherwise 0
    MatchSeat seats[SEATS_MAX];
    Clock clock;
    int64_t first_frame; // of its replay
    int64_t last_frame;
} Match;
