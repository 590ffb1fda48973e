// The servers that play one world, as this one last saw them (see store/sharing.h). A server that has its store to
// itself is a world of one, and its own steward. server/cluster keeps this up to date.
//
// The steward is the one server that does what must be done once for the whole world, such as sweeping old records.
#pragma once

#include "server/runtime/runtime.h"
#include "server/store/sharing.h"

enum { SERVER_DOUBTED_MS = 1500 }; // of silence, after which nobody is sent there

// A row of `servers`.
typedef struct ServerRow {
    ServerId id;
    char address[SERVER_ADDRESS_BYTES_MAX + 1]; // empty while it has no port
    char version[NAME_SIZE];
    int64_t batch;
    int64_t started_s;
    int players;
    int fights;
    bool is_draining;
} ServerRow;

typedef struct OtherServer {
    ServerRow row;
    int silent_ms;    // for how long this server has been committing while that one has not
    int64_t heard_ms; // when it was last known to be running
    int64_t hailed_ms;
    int64_t sequence; // of its last packet on the bus
    bool has_gap;     // one of its packets was missed
} OtherServer;

typedef enum Stewardship {
    STEWARD_ELSEWHERE,
    STEWARD_READING, // this server has the claim, and is reading what a steward keeps
    STEWARD_HERE,
} Stewardship;

typedef struct Servers {
    Lease lease;
    ServerRow own;
    OtherServer others[SERVERS_MAX];
    int other_count;
    ServerId steward; // 0 while there is none
    Stewardship stewardship;
    bool is_draining;
    bool wants_survey; // there is reason to think that this is out of date
} Servers;

static inline bool servers_share_store(const Runtime *runtime) {
    return runtime->servers->lease.id != 0;
}

static inline bool servers_have_others(const Runtime *runtime) {
    return runtime->servers->other_count > 0;
}

static inline bool servers_is_steward(const Runtime *runtime) {
    return runtime->servers->stewardship == STEWARD_HERE;
}

// NULL for this server, and for one that has gone or is not yet known.
OtherServer *servers_find(const Runtime *runtime, ServerId id);

// Whether it has committed lately; and whether it also has a port, and is not draining. `other` may be NULL.
bool server_is_heard(const OtherServer *other);
bool server_takes_players(const OtherServer *other);

// Of those that take players, or NULL.
OtherServer *servers_find_emptiest(const Runtime *runtime);
