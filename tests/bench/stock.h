// Servers whose databases are filled beforehand, through the store's own batches.
#pragma once

#include "common/trainer/trainer.h"
#include "server/runtime/account.h"
#include "server/runtime/ids.h"
#include "tests/harness/server.h"

// Not yet started. Its keepers are numbered from 0, and each has TEST_PASSWORD, a trainer, creatures and standings.
// Keepers 0 and 1 have the same rating, as do 2 and 3, and so on.
TestServer *stocked_server(int keepers, int creatures_each);

// A keeper who is about to be stored.
typedef struct Stocking {
    int number;
    Account *account;
    Trainer *trainer;
    int creatures;
    StoreJob *batch; // for any other rows
    IdSequences *ids;
} Stocking;

// The same, but `dress` may first change each keeper.
typedef void Dress(Stocking *keeper);
TestServer *dressed_server(int keepers, int creatures_each, Dress *dress);

// It lasts as the harness's JSON does.
const char *keeper_name(int number);
