// The store's files as seen from outside a Store: those that lie beside the database, whose names nothing else knows,
// and what the database says to a connection that only reads. All is safe on any thread, and while a server writes.
#pragma once

#include "common/content/content.h"

#include <stdatomic.h>

typedef enum Integrity { DATABASE_UNCHECKED, DATABASE_SOUND, DATABASE_DAMAGED } Integrity;

// For a name in the data folder.
bool store_owns_file(const char *name);

// When the database at that path last changed, in Unix time, or 0.
int64_t store_changed_s(const char *database);

// Removes a database that was never finished, with whatever lies beside it.
void store_discard(const char *database);

// The database's format if opening it would migrate it. Otherwise 0, as for one that is missing or unreadable.
int store_outdated_format(const char *database);

bool store_has_latest_format(const char *database);

// Reads every page and, unless `is_quick`, compares each index with its table. True only for broken structure: any
// other fault is for opening the store to report. It gives up once another thread sets `must_stop`, which may be NULL.
bool store_is_damaged(const char *database, bool is_quick, atomic_bool *must_stop);

// Whether it is ours, not from a newer version, and holds no creature whose species the content lacks.
bool store_would_open(const char *database, const Content *content, Problem *problem);

bool store_has_passwords(const char *database);
