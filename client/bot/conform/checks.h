// The conformance checks, by topic. They run in the order listed, and any of them can be left out.
#pragma once

#include "client/bot/conform/players.h"

typedef struct Check {
    const char *name; // its function's, which is printed with spaces
    CheckFunction *run;
} Check;

typedef struct Topic {
    const char *name;
    const Check *checks;
    int count;
} Topic;

#define CHECK(function) \
    { #function, function }
#define DEFINE_TOPIC(name, ...) \
    static const Check name##_checks[] = {__VA_ARGS__}; \
    const Topic name##_topic = {#name, name##_checks, COUNT_OF(name##_checks)}

extern const Topic wire_topic;
extern const Topic server_topic;
extern const Topic account_topic;
extern const Topic trainer_topic;
extern const Topic bestiary_topic;
extern const Topic battle_topic;
extern const Topic world_topic;
extern const Topic collection_topic;
extern const Topic players_topic;
extern const Topic teams_topic;
extern const Topic clocks_topic;
extern const Topic watching_topic;
extern const Topic replays_topic;
extern const Topic doubles_topic;
extern const Topic companies_topic;
extern const Topic tournaments_topic;
extern const Topic expeditions_topic;
extern const Topic contacts_topic;
extern const Topic moderation_topic;
extern const Topic moderator_topic; // needs the exam's `moderator`
