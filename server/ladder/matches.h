// Fights between players: setting one up on its terms, and what its result does to the two standings.
#pragma once

#include "server/ladder/entries.h"

typedef struct MatchPlayer {
    Player *player;
    SpeciesList team; // empty for their own party
    bool wants_privacy;
} MatchPlayer;

// Both players are connected and in no unfinished fight, and their teams have just been checked (see entries.h). A
// format in the terms exists, and makes it a levelled battle.
void matches_start(Runtime *runtime, MatchKind kind, Terms terms, MatchPlayer first, MatchPlayer second);

// The same for a double battle, with `count` players in each team: one or two. With two there is no format.
void matches_start_double(Runtime *runtime, Terms terms, const MatchPlayer first[], const MatchPlayer second[],
                          int count);

// A fight on the ladder's terms against the computer, which plays `owner`'s party or trainer. It plays a ready-made one
// if `owner` is NULL, or their party will not do.
void matches_start_stand_in(Runtime *runtime, MatchKind kind, MatchPlayer first, const Player *owner);

// Any ready-made team that the format allows. A host's format may allow none, and then one is dealt.
SpeciesList matches_ready_made_team(Runtime *runtime, const Format *format);

// The format of rated fights of that kind. A duel has none.
const Format *matches_ladder_format(const Content *content, MatchKind kind);

// Unrated, and levelled. `format` may be NULL.
static inline Terms terms_in_format(const Format *format) {
    return (Terms){.is_levelled = true, .format = format ? format->id : 0};
}

// Called once, in the step that ends one of these fights, so that the result and its ratings are one commit.
void matches_conclude(Runtime *runtime, Fight *fight);
