// Open challenges between connected players. A player has sent at most one. They are not stored: one lapses when
// either player disconnects or begins a fight, and so also with a restart.
#pragma once

#include "server/ladder/matches.h"

enum { CHALLENGE_OPEN_MS = 60 * 1000 };

typedef struct Challenge {
    int64_t id;
    MatchPlayer from;
    Player *to;
    MatchKind kind;
    const Format *format; // or NULL
    bool is_levelled;
    bool is_rematch;
    int64_t expires_ms;
    struct Challenge *prev, *next;
} Challenge;

// Each of these tells both players.
void challenge_open(Runtime *runtime, Challenge offered);
void challenge_end(Runtime *runtime, Challenge *challenge, ChallengeState state);
void challenges_lapse(Runtime *runtime, Player *player);

void challenges_expire(Runtime *runtime);
int64_t challenges_due_ms(const Runtime *runtime);
