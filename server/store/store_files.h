// The files that the store keeps beside the one that it is opened by. Nothing else knows their names.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// For a name in the data folder.
bool store_owns_file(const char *name);

// When the database at that path last changed, in Unix time, or 0.
int64_t store_changed_s(const char *database);

// Removes a database that was never finished, with whatever lies beside it.
void store_discard(const char *database);
