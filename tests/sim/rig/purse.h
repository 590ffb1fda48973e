// Coins, lanterns, finery, deeds and the story's steps. Each commit's change to them must be just what the player's
// purchase, prize, throw or rest comes to. What was bought or thrown is taken from the call as it left the client, and
// what a prize holds from the content.
#pragma once

#include "tests/sim/rig/reader.h"
#include "tests/stored/stored.h"

typedef struct TappedCall TappedCall;

enum { SPENDINGS_KEPT = 8 };

typedef struct Spending {
    char op[OP_BYTES_MAX + 1];
    Lantern lantern;
    bool is_purchase; // or else a throw
    Finery finery;    // bought in place of a lantern, if any
} Spending;

typedef struct Purse {
    Spending asked[SPENDINGS_KEPT]; // the latest
    int asked_count;

    // As of the last commit, and then as the batch in hand should leave them.
    bool is_open;
    int coins;
    FinerySet finery;
    DeedSet deeds;
    int lanterns[LANTERN_COUNT]; // carried and spare
    FlagSet flags;
    int better_gained; // each may take a plain one's place in a full pack
    bool has_rested;
    const Spending *throw;
    FlagId owed_flag;         // for a fight that it has just won
    FlagId barred_flag;       // of a shared win that its own story had not come to
    bool may_not_have_thrown; // a burn comes first in a round, and can end the battle
} Purse;

// The reader is at that call.
void purse_note_call(Reader *reader, const char *name, const TappedCall *call);

// For each batch: note what it holds, then check each player that it changed.
void purse_note_receipt(Rig *rig, const Receipt *receipt);
void purse_note_end(Rig *rig, const Fight *fight);
void purse_check(Rig *rig, const StoredPlayer *player);
