// Fights between players: setting one up on its terms, and what its result does to the two standings.
#pragma once

#include "server/runtime/call.h"

typedef struct MatchPlayer {
    Player *player;
    const PresetParty *preset; // or NULL
    bool wants_privacy;
} MatchPlayer;

// Both players are connected, and in no unfinished fight.
void matches_start(Runtime *runtime, MatchKind kind, Terms terms, MatchPlayer first, MatchPlayer second);

// A levelled fight against the computer, which plays `owner`'s party or trainer, or a ready-made one if that is NULL.
void matches_start_stand_in(Runtime *runtime, MatchKind kind, MatchPlayer first, const Player *owner);

// Sets `preset` to NULL for no key. It refuses the call if the key names no party.
bool matches_find_preset(Call *call, const char *key, const PresetParty **preset);

// Called once, in the step that ends one of these fights, so that the result and its ratings are one commit.
void matches_conclude(Runtime *runtime, Fight *fight);
