// Open challenges between connected players. A player has sent at most one. They are not stored: one lapses when
// either player disconnects or begins a fight, and so also with a restart.
#pragma once

#include "server/core/matches.h"

enum { CHALLENGE_OPEN_MS = 60 * 1000 };

typedef struct Challenge {
    int64_t id;
    Contestant from;
    Player *to;
    MatchKind kind;
    bool is_levelled;
    bool is_rematch;
    int64_t expires_ms;
    struct Challenge *prev, *next;
} Challenge;

typedef struct Challenges {
    Challenge *open; // soonest to expire first
} Challenges;

// Each of these tells both players.
void challenge_open(Server *server, Challenge offered);
void challenge_end(Server *server, Challenge *challenge, ChallengeState state);
void challenges_lapse(Server *server, Player *player);

// Returns the next deadline.
int64_t challenges_expire(Server *server);
