// The limits that more than one layer must agree on. A _SIZE counts bytes with the terminator; _COLUMNS are cells.
#pragma once

#include <stdint.h>

enum {
    NAME_COLUMNS = 20, // of a player, a rival or a creature
    NAME_SIZE = 64,
    KEY_SIZE = 32, // of a content file's key
    UNIX_NAME_SIZE = 96,
    PASSWORD_SIZE = 257,
    SPECIES_NUMBER_MAX = 999,
    LEVEL_MAX = 50,
    PARTY_MAX = 4,
    TEAM_SPECIES_MAX = 6, // that a player may show before a battle, to pick a party from
    LODGE_MAX = 5000,
    COLLECTION_MAX = PARTY_MAX + LODGE_MAX,
    LANTERNS_MAX = 8,
    ROOM_PLAYERS_MAX = 50, // on one copy of a map
};

#define NEVER INT64_MAX // as a deadline

static inline int64_t sooner(int64_t a_ms, int64_t b_ms) {
    return a_ms < b_ms ? a_ms : b_ms;
}
