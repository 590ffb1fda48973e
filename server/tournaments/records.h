// How tournaments are stored: a row for each, and one for each of its entries and matches. A result is saved in the
// batch that ends its fight, so a crash keeps both or neither.
#pragma once

#include "server/tournaments/state.h"

// Each puts the record, as it is now, into the next batch.
void records_save_tournament(Runtime *runtime, const Tournament *tournament);
void records_save_entry(Runtime *runtime, const Entry *entry);
void records_save_fixture(Runtime *runtime, const Fixture *fixture);
void records_remove_entry(Runtime *runtime, const Entry *entry);

// Takes it out of the store and out of memory.
void records_delete(Runtime *runtime, Tournament *tournament);

// Reads them all. One whose rows are damaged, or do not fit together, is logged, and left in the store as it is.
void records_load(Runtime *runtime, StoreReader *reader);
void records_free(Runtime *runtime);
