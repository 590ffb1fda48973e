// How tournaments are stored: a row for each, and one for each of its entries and matches. A result is saved in the
// batch that ends its fight, so a crash keeps both or neither.
#pragma once

#include "server/runtime/call.h"
#include "server/tournaments/state.h"

// Each puts the record, as it is now, into the next batch.
void records_save_tournament(Runtime *runtime, const Tournament *tournament);
void records_save_entry(Runtime *runtime, const Entry *entry);
void records_save_fixture(Runtime *runtime, const Fixture *fixture);
void records_remove_entry(Runtime *runtime, const Entry *entry);

// Takes it out of the store and out of memory.
void records_delete(Runtime *runtime, Tournament *tournament);

// They are read as a server becomes the steward, or starts alone. One whose rows are damaged, or do not fit together,
// is logged, and left in the store as it is.
extern const Shared shared_tournaments;
void records_free(Runtime *runtime);

// For a call that only looks. It gives the list, newest first, which has at least the one with that id, or all if that
// is 0. Away from the steward this is the call's one read (needs.h), and each wait for a game looks just begun.
bool need_tournaments(Call *call, int64_t id, const Tournament **all);
