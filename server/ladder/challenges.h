// Open challenges between connected players. A player has sent at most one. They are not stored: one lapses when any
// of its players disconnects or begins a fight, and so also with a restart.
#pragma once

#include "server/ladder/matches.h"

enum { CHALLENGE_OPEN_MS = 60 * 1000 };

// The players of a challenge. Only one of two against two has the partners.
typedef enum ChallengeSeat {
    CHALLENGER,
    CHALLENGED,
    CHALLENGERS_PARTNER,
    CHALLENGEDS_PARTNER,
    CHALLENGE_SEAT_COUNT
} ChallengeSeat;

typedef struct Challenge {
    int64_t id;
    MatchPlayer players[CHALLENGE_SEAT_COUNT]; // what one brings is known once they have agreed
    bool has_agreed[CHALLENGE_SEAT_COUNT];
    MatchKind kind;
    const Format *format; // or NULL
    bool is_double;
    bool is_levelled;
    bool is_rematch;
    int64_t expires_ms;
    struct Challenge *prev, *next;
} Challenge;

static inline int challenge_player_count(const Challenge *challenge) {
    return challenge->players[CHALLENGERS_PARTNER].player ? CHALLENGE_SEAT_COUNT : TEAM_COUNT;
}

// CHALLENGE_SEAT_COUNT if the player has no part in it.
ChallengeSeat challenge_seat_of(const Challenge *challenge, const Player *player);

// The challenge that `from` has open, if `asked` is among those whom it asks; or NULL.
Challenge *challenge_between(const Player *from, const Player *asked);

// Each of these tells all its players.
void challenge_open(Runtime *runtime, Challenge offered);
void challenge_end(Runtime *runtime, Challenge *challenge, ChallengeState state);
void challenge_decline(Runtime *runtime, Challenge *challenge, const Player *decliner);
void challenges_lapse(Runtime *runtime, Player *player);

// The last to agree starts the fight, which ends the challenge.
void challenge_agree(Runtime *runtime, Challenge *challenge, MatchPlayer agreeing);

// Ends every challenge that has both in it.
void challenges_part(Runtime *runtime, Player *blocker, const Player *other);

void challenges_expire(Runtime *runtime);
int64_t challenges_due_ms(const Runtime *runtime);
