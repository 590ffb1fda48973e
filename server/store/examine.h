// Questions about a database, asked through a connection of their own that only reads. They are safe on any thread, and
// while a server writes to it.
#pragma once

#include "common/content/content.h"

// Its format if opening it would migrate it. Otherwise 0, as for one that is missing or unreadable.
int examine_outdated_format(const char *database);

// Reads every page and, unless `is_quick`, compares each index with its table. True only for broken structure: any
// other fault is for opening the store to report.
bool examine_is_damaged(const char *database, bool is_quick);

// Whether it is ours, not from a newer version, and holds no creature whose species the content lacks.
bool examine_would_open(const char *database, const Content *content, Problem *problem);

bool examine_has_passwords(const char *database);
