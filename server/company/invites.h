// Invitations to a company. Both players are online for as long as one is open, and none is stored.
#pragma once

#include "server/runtime/feature.h"

enum { INVITE_OPEN_MS = 120 * 1000 };

typedef struct Invite {
    Player *from;
    Player *to;
    int64_t due_ms;
    struct Invite *prev, *next;
} Invite;

// Either player may be NULL, which stands for anyone.
Invite *invites_find(const Runtime *runtime, const Player *from, const Player *to);
int invites_count(const Runtime *runtime, const Player *from, const Player *to);

// Both players are told. An invitation that ends is freed.
void invites_open(Runtime *runtime, Player *from, Player *to);
void invites_end(Runtime *runtime, Invite *invite, ChallengeState state);
void invites_end_all(Runtime *runtime, const Player *from, const Player *to, ChallengeState state);

// Ends all that are to or from the player.
void invites_lapse(Runtime *runtime, Player *player);

void invites_expire(Runtime *runtime);
int64_t invites_due_ms(const Runtime *runtime);
void invites_free(Runtime *runtime);
