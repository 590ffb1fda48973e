// Looking things up in the tournaments. Nothing here changes one.
#pragma once

#include "server/tournaments/state.h"

// Each is NULL if there is none.
Tournament *roster_find(const Runtime *runtime, int64_t id);
Entry *roster_entry(const Tournament *tournament, PlayerId player);

// The entrant's open match, and which side of it they are.
Fixture *roster_fixture(const Tournament *tournament, const Entry *entry, int *side);

// With ENTRY_BEATEN where that applies.
EntryStatus roster_status(const Tournament *tournament, const Entry *entry);

// Until the start, an entry may also be an invitation, or keep a dropped player out.
bool roster_is_entrant(const Tournament *tournament, const Entry *entry);
int roster_count_entrants(const Tournament *tournament);

// Whether it is by invitation, and the player has no part in it and is no moderator.
bool roster_is_closed_to(const Tournament *tournament, const Player *player);

// Whether a block between the player and its holder keeps them from it. It does not once they are playing in it.
bool roster_heeds_blocks(const Tournament *tournament, const Player *player);
