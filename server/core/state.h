// Private to the core and the handlers: the parts of a Server. Each part's own header says how to use it.
#pragma once

#include "server/core/addresses.h"
#include "server/core/challenges.h"
#include "server/core/chat.h"
#include "server/core/clocks.h"
#include "server/core/commits.h"
#include "server/core/connections.h"
#include "server/core/log.h"
#include "server/core/metrics.h"
#include "server/core/names.h"
#include "server/core/players.h"
#include "server/core/queue.h"
#include "server/core/replays.h"
#include "server/core/rooms.h"
#include "server/core/trusted_time.h"

struct Server {
    const Content *content;
    Settings settings;
    Now now;
    TrustedTime time;
    int64_t started_ms;
    int64_t own_user;
    char address[PROBLEM_SIZE];
    Rng rng;
    uint8_t secret_seed[SECRET_SEED_BYTES];
    uint64_t tokens_made;
    Tally tally;
    Post posts[REGIONS_MAX]; // by region

    Connections connections;
    Addresses addresses;
    Door door;
    Players players;
    Commits commits;
    Rooms rooms;
    Challenges challenges;
    Queue queue;
    Clocks clocks;
    Casting casting;
    ChatHistory chat;
    Names names;
    Log log;
    Counters counters;
    DataHealth health;

    StoreJob *store_jobs; // not yet taken
    PasswordJob *password_jobs;
    int password_job_count;
    Errand *errands;

    // Used afresh for each call.
    Unpacker unpacker;
    Arena scratch;
    Buffer encoded;

    bool is_stopping;
    bool has_failed;
    Problem failure;
};

static inline int64_t earlier(int64_t a_ms, int64_t b_ms) {
    return a_ms < b_ms ? a_ms : b_ms;
}
