// What is on the disk, read back after every commit. It checks that no creature is duplicated or lost, that one changes
// hands only with the other half of its offer, that each rated result is counted once, that no `op` is applied twice,
// and that a restart finds all that was committed.
#pragma once

#include "tests/sim/rig/host.h"
#include "tests/sim/rig/purse.h"

enum { ACCOUNTS_MAX = 16, LEDGER_CREATURES_MAX = 8192, LEDGER_FIGHTS_MAX = 8192 };

typedef struct CreatureEntry {
    bool is_moonlit;
    bool is_let_go_by[ACCOUNTS_MAX + 1]; // who has asked to release it
    PlayerId owner;
    int level;
} CreatureEntry;

typedef struct FightEntry {
    bool has_ended;
    bool is_between_players;
    bool is_private;
    bool is_lent;
    bool has_left[SEATS_MAX]; // while it went on
    char names[SEATS_MAX][NAME_SIZE];
    int species[SEATS_MAX][PARTY_MAX];
} FightEntry;

typedef struct RatedScore {
    int won;
    int lost;
} RatedScore;

typedef struct Ledger {
    IdSequences ids;
    StoreJob *loads[ACCOUNTS_MAX + 1];             // by player id
    Loaded loaded[ACCOUNTS_MAX + 1];               // what those found
    CreatureEntry creatures[LEDGER_CREATURES_MAX]; // by creature id
    Buffer ops;                                    // every one that was applied, each with its terminator
    FightEntry fights[LEDGER_FIGHTS_MAX];          // by fight id
    Purse purses[ACCOUNTS_MAX + 1];
    RatedScore scores[ACCOUNTS_MAX + 1][MATCH_KIND_COUNT]; // counted from the fights, not from the standings
    int changed_by_commit[ACCOUNTS_MAX + 1];               // the count of commits, at the last that changed that player
} Ledger;

// Writes a batch to the store, and checks what that changed.
void ledger_commit(Rig *rig, StoreJob *job);
void ledger_check_recovery(Rig *rig);

// Each gives NULL when there is none. The named player is the first of the Loaded, which lasts until the next commit.
const Loaded *ledger_find(const Ledger *ledger, const char *name);
const Creature *stored_creature(const StoredPlayer *player, CreatureId id);

PlayerId ledger_id(const Ledger *ledger, const char *name);
SeatId stored_seat(const Loaded *stored);

bool ledger_has_left(const Ledger *ledger, FightId id, const char *name);
bool ledger_has_op(const Ledger *ledger, const char *op);

// A hash of the trainers, creatures and fights.
uint64_t ledger_digest(const Ledger *ledger);
void ledger_free(Ledger *ledger);
