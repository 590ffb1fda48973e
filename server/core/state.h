// Private to the core and the handlers: the parts of a Server. Each part's own header says how to use it.
#pragma once

#include "server/core/challenges.h"
#include "server/core/chat.h"
#include "server/core/clocks.h"
#include "server/core/commits.h"
#include "server/core/connections.h"
#include "server/core/log.h"
#include "server/core/names.h"
#include "server/core/players.h"
#include "server/core/queue.h"
#include "server/core/replays.h"
#include "server/core/rooms.h"

struct Server {
    const Content *content;
    Settings settings;
    Now now;
    int64_t started_ms;
    Rng rng;
    uint8_t secret_seed[SECRET_SEED_BYTES];
    uint64_t tokens_made;
    Tally tally;
    Post posts[REGIONS_MAX]; // by region

    Connections connections;
    Players players;
    Commits commits;
    Rooms rooms;
    Challenges challenges;
    Queue queue;
    Clocks clocks;
    Casting casting;
    Chat chat;
    Names names;
    Log log;

    StoreJob *store_jobs; // not yet taken
    PasswordJob *password_jobs;
    int password_job_count;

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
