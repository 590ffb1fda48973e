// A player as the store has them, with every feature's rows in one typed value, for tests to look at.
#pragma once

#include "server/contacts/contacts.h"
#include "server/fights/records.h"
#include "server/runtime/ids.h"
#include "server/runtime/receipts.h"
#include "server/trades/trades.h"
#include "server/trainers/records.h"
#include "server/trainers/standings.h"
#include "server/trainers/trainers.h"

typedef struct StoredPlayer {
    Account account;
    Receipt receipt;
    bool has_trainer;
    Trainer trainer;
    const OwnedCreature *creatures; // in ascending order of id
    int creature_count;
    Standings standings;
    const Trade *trades; // to and from the player
    int trade_count;
    const Contact *contacts;
    int contact_count;
} StoredPlayer;

typedef struct Loaded {
    StoredPlayer players[SEATS_MAX]; // the one asked for is first, and then the others in their fight
    int player_count;                // 0 when there is no such account
    const Fight *fight;
} Loaded;

// Runs a load. What it found lives in the job, which the caller frees.
StoreJob *stored_load(Store *store, const Content *content, Lookup lookup, Loaded *loaded);
IdSequences stored_ids(Store *store);

// A store that holds nothing, for a runtime whose jobs a test answers by itself.
Store *empty_store(void);
