// Servers whose databases are filled beforehand, through the store's own batches.
#pragma once

#include "tests/harness/server.h"

// Not yet started. Its keepers are numbered from 0, and each has TEST_PASSWORD, a trainer, creatures and standings.
// Keepers 0 and 1 have the same rating, as do 2 and 3, and so on.
TestServer *stocked_server(int keepers, int creatures_each);

// It lasts as the harness's JSON does.
const char *keeper_name(int number);
