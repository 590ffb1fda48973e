#include "server/core/settings.h"

#include "common/base/memory.h"
#include "common/base/text.h"
#include "common/base/words.h"

#include <string.h>
#include <strings.h>

typedef enum SettingKind { SETTING_NUMBER, SETTING_SWITCH, SETTING_NAME } SettingKind;

typedef struct Setting {
    const char *key;
    const char *initial;
    size_t offset;
    SettingKind kind;
    int lowest;
    int highest;
} Setting;

#define NUMBER(member, low, high) offsetof(Settings, member), SETTING_NUMBER, low, high
#define OTHER(member, kind) offsetof(Settings, member), kind, 0, 0

static const Setting rows[] = {
    {"server.name", "Lanternwild", OTHER(name, SETTING_NAME)},
    {"server.exit_when_empty_s", "0", NUMBER(exit_when_empty_s, 0, 86400)},
    {"accounts.hash_memory_kib", "65536", NUMBER(hash_memory_kib, 8, 1024 * 1024)},
    {"limits.enabled", "true", OTHER(limits_enabled, SETTING_SWITCH)},
    {"limits.calls_per_second", "200", NUMBER(calls_per_second, 1, 1000000)},
    {"limits.call_burst", "1000", NUMBER(call_burst, 100, 1000000)},
    {"limits.connections", "16000", NUMBER(connections_max, 1, 1000000)},
    {"limits.connections_per_address", "100", NUMBER(connections_per_address, 1, 1000000)},
    {"limits.login_timeout_s", "300", NUMBER(login_timeout_s, 1, 86400)},
    {"battles.turn_s", "45", NUMBER(turn_s, 1, 3600)},
    {"battles.bank_s", "120", NUMBER(bank_s, 0, 3600)},
    {"battles.return_s", "60", NUMBER(return_s, 1, 3600)},
    {"ladder.stand_in_s", "15", NUMBER(stand_in_s, 0, 3600)},
    {"replays.days", "30", NUMBER(replay_days, 1, 36500)},
    {"replays.turns", "500000", NUMBER(replay_turns, 1000, 1000000000)},
    {"reports.days", "90", NUMBER(report_days, 1, 36500)},
    {"trades.days", "7", NUMBER(trade_days, 1, 365)},
};

static bool set_number(const Setting *row, int *number, const char *value, Problem *problem) {
    int64_t parsed = 0;
    if (!text_to_integer(value, row->lowest, row->highest, &parsed)) {
        return FAIL(problem, "%s must be a whole number from %d to %d, not '%s'.", row->key, row->lowest, row->highest,
                    value);
    }
    *number = (int)parsed;
    return true;
}

static bool set_switch(const Setting *row, bool *is_on, const char *value, Problem *problem) {
    static const char *const pairs[] = {"false", "true", "no", "yes", "off", "on", "0", "1"};
    int found = words_find(&(Words){pairs, COUNT_OF(pairs)}, value, strlen(value));
    if (found == WORD_UNKNOWN) {
        return FAIL(problem, "%s must be true or false, not '%s'.", row->key, value);
    }
    *is_on = found % 2 == 1;
    return true;
}

static bool set_name(const Setting *row, char name[static NAME_SIZE], const char *value, Problem *problem) {
    return text_clean(name, NAME_SIZE, 2 * NAME_COLUMNS, value, row->key, problem) &&
           (name[0] != '\0' || FAIL(problem, "%s cannot be empty.", row->key));
}

bool settings_set(Settings *settings, const char *key, const char *value, Problem *problem) {
    char known[PROBLEM_SIZE] = "";
    for (const Setting *row = rows; row < rows + COUNT_OF(rows); row++) {
        if (strcasecmp(row->key, key) != 0) {
            text_append(known, sizeof known, "%s%s", row > rows ? ", " : "", row->key);
            continue;
        }
        char *member = (char *)settings + row->offset;
        switch (row->kind) {
        case SETTING_NUMBER: return set_number(row, (int *)member, value, problem);
        case SETTING_SWITCH: return set_switch(row, (bool *)member, value, problem);
        case SETTING_NAME: return set_name(row, member, value, problem);
        }
    }
    return FAIL(problem, "'%.60s' is not a setting (the settings are %s).", key, known);
}

Settings settings_default(void) {
    Settings settings = {0};
    Problem problem;
    for (int i = 0; i < COUNT_OF(rows); i++) {
        settings_set(&settings, rows[i].key, rows[i].initial, &problem);
    }
    return settings;
}
