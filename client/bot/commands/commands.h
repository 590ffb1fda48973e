// The commands of lanternwild-bot. Each runs to its end, and on failure says why in `problem`.
#pragma once

#include "client/bot/ladder/troupe.h"
#include "client/bot/load/plan.h"
#include "client/bot/story/story_bot.h"

// What the command line asked for. Its text is borrowed.
typedef struct BotOptions {
    Target target;
    Rng rng;                              // keyed by the system
    Rng choices;                          // for play and ladder
    BotProfile profile;                   // for play and ladder
    BotStyle style;                       // for play
    char password[TYPED_BYTES_MAX + 1];   // the profile's
    char invitation[TYPED_BYTES_MAX + 1]; // for all but load; may be empty
    const char *friend;                   // for play, or NULL
    const char *only;                     // for conform: a part of the titles of the checks to run, or NULL for all
    int64_t timeout_s;                    // for conform
    const char *moderator;                // for conform: the name that the password is for, or NULL
    bool is_named;                        // the profile's name was given, and not made up
    bool has_password;                    // likewise
    Strength strengths[REGULARS_MAX];     // for ladder: one bot for each
    int strength_count;
    int warm_ups; // for ladder
    LoadPlan load;
    Address other_servers[LOAD_SERVERS_MAX - 1]; // for load: of the same world as the target
    int other_server_count;
} BotOptions;

bool command_conform(const BotOptions *options, Problem *problem);
bool command_ladder(const BotOptions *options, Problem *problem);
bool command_load(const BotOptions *options, Problem *problem);
bool command_play(const BotOptions *options, Problem *problem);
