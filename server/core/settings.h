// The host's settings: one table row for each, shared by the configuration file and --set. A plain value.
#pragma once

#include "common/base/limits.h"
#include "common/base/problem.h"

enum { HASH_MEMORY_KIB_DEFAULT = 64 * 1024 };

typedef struct Settings {
    char name[NAME_SIZE];
    int exit_when_empty_s; // 0 for never
    int hash_memory_kib;
    bool limits_enabled;
    int calls_per_second;
    int call_burst;
    int connections_max;
    int connections_per_address;
    int login_timeout_s;
    int turn_s;
    int bank_s;
    int return_s;
    int stand_in_s;
    int replay_days;
    int replay_turns;
    int report_days;
    int trade_days;
} Settings;

Settings settings_default(void);

// `key` is "section.name", in any letter case.
bool settings_set(Settings *settings, const char *key, const char *value, Problem *problem);
