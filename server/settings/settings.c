#include "server/settings/settings.h"

#include "common/base/memory.h"
#include "common/base/number.h"
#include "common/base/text.h"
#include "common/base/week_time.h"
#include "common/base/words.h"
#include "proto/address.h"

#include <string.h>
#include <strings.h>

typedef enum SettingKind {
    SETTING_NUMBER,
    SETTING_SWITCH,
    SETTING_NAME,
    SETTING_TEXT,
    SETTING_ADDRESS,
    SETTING_STORE_URL,
    SETTING_WORD,
    SETTING_ODD_NUMBER,
    SETTING_WEEK_TIME
} SettingKind;

typedef struct Setting {
    const char *key;
    const char *initial;
    size_t offset;
    SettingKind kind;
    int lowest;
    int highest;
    const Words *words;
} Setting;

#define NUMBER(member, low, high) offsetof(Settings, member), SETTING_NUMBER, low, high, NULL
#define ODD_NUMBER(member, low, high) offsetof(Settings, member), SETTING_ODD_NUMBER, low, high, NULL
#define WORD(member, words) offsetof(Settings, member), SETTING_WORD, 0, 0, &(words)
#define OTHER(member, kind) offsetof(Settings, member), kind, 0, 0, NULL

static const char *const policy_names[] = {"secret", "open", "invite", "closed"};
static const Words policy_words = {policy_names, COUNT_OF(policy_names)};
static const char *const fights_names[] = {"battles", "doubles", "duels"};
static const Words fights_words = {fights_names, COUNT_OF(fights_names)};

static const Setting rows[] = {
    {"server.name", "Lanternwild", OTHER(name, SETTING_NAME)},
    {"server.listen", "*:7451", OTHER(listen, SETTING_ADDRESS)},
    {"server.public_host", "", OTHER(public_host, SETTING_ADDRESS)},
    {"server.socket", "", OTHER(socket, SETTING_TEXT)},
    {"server.gateway_user", "", OTHER(gateway_user, SETTING_TEXT)},
    {"server.open_on", "", OTHER(open_on, SETTING_ADDRESS)},
    {"server.exit_when_empty_s", "0", NUMBER(exit_when_empty_s, 0, 86400)},
    {"tls.certificate", "", OTHER(tls_certificate, SETTING_TEXT)},
    {"tls.key", "", OTHER(tls_key, SETTING_TEXT)},
    {"accounts.registration", "secret", WORD(registration, policy_words)},
    {"accounts.hash_memory_kib", "65536", NUMBER(hash_memory_kib, 8, 1024 * 1024)},
    {"accounts.hold_days", "30", NUMBER(hold_days, 0, 3650)},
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
    {"tournaments.wait_s", "300", NUMBER(tournament_wait_s, 1, 86400)},
    {"tournaments.weekly", "", OTHER(weekly.minute, SETTING_WEEK_TIME)},
    {"tournaments.weekly_name", "The Weekly Lantern", OTHER(weekly.name, SETTING_NAME)},
    {"tournaments.weekly_system", "swiss", WORD(weekly.system, tournament_system_words)},
    {"tournaments.weekly_fights", "battles", WORD(weekly.fights, fights_words)},
    {"tournaments.weekly_format", "standard", OTHER(weekly.format, SETTING_TEXT)},
    {"tournaments.weekly_best_of", "1", ODD_NUMBER(weekly.best_of, 1, GAMES_MAX)},
    {"tournaments.weekly_fill", "false", OTHER(weekly.fills, SETTING_SWITCH)},
    {"replays.days", "30", NUMBER(replay_days, 1, 36500)},
    {"replays.turns", "500000", NUMBER(replay_turns, 1000, 1000000000)},
    {"reports.days", "90", NUMBER(report_days, 1, 36500)},
    {"trades.days", "7", NUMBER(trade_days, 1, 365)},
    {"audit.days", "365", NUMBER(audit_days, 1, 36500)},
    {STORE_URL_KEY, "", OTHER(store_url, SETTING_STORE_URL)},
    {"backups.every_h", "24", NUMBER(backup_every_h, 0, 24 * 365)},
    {"backups.keep", "7", NUMBER(backups_kept, 1, 1000)},
    {"metrics.file", "", OTHER(metrics_file, SETTING_TEXT)},
};

static bool set_number(const Setting *row, int *number, const char *value, Problem *problem) {
    int64_t parsed = 0;
    if (!text_to_integer(value, row->lowest, row->highest, &parsed)) {
        return FAIL(problem, "%s must be a whole number from %d to %d, not '%s'.", row->key, row->lowest, row->highest,
                    value);
    }
    if (row->kind == SETTING_ODD_NUMBER && parsed % 2 == 0) {
        return FAIL(problem, "%s must be an odd number, not '%s'.", row->key, value);
    }
    *number = (int)parsed;
    return true;
}

static bool set_switch(const Setting *row, bool *is_on, const char *value, Problem *problem) {
    static const char *const pairs[] = {"false", "true", "no", "yes", "off", "on", "0", "1"};
    const Words words = {pairs, COUNT_OF(pairs)};
    int found = words_find(&words, value, strlen(value));
    if (found == WORD_UNKNOWN) {
        return FAIL(problem, "%s must be true or false, not '%s'. Did you mean %s?", row->key, value,
                    words_nearest(&words, value));
    }
    *is_on = found % 2 == 1;
    return true;
}

static bool set_name(const Setting *row, char name[static NAME_SIZE], const char *value, Problem *problem) {
    return text_clean(name, NAME_SIZE, 2 * NAME_COLUMNS, value, row->key, problem) &&
           (name[0] != '\0' || FAIL(problem, "%s cannot be empty.", row->key));
}

static bool set_word(const Setting *row, int *word, const char *value, Problem *problem) {
    int found = words_find(row->words, value, strlen(value));
    if (found == WORD_UNKNOWN) {
        return FAIL(problem, "%s must be %s, not '%s'. Did you mean %s?", row->key, words_listed(row->words).text,
                    value, words_nearest(row->words, value));
    }
    *word = found;
    return true;
}

static bool set_week_time(const Setting *row, int *minute, const char *value, Problem *problem) {
    WeekTime time = {0};
    if (value[0] != '\0' && (!week_time_read(value, &time) || time.weekday == ANY_WEEKDAY)) {
        return FAIL(problem, "%s must be empty, or a day and a time in UTC such as 'saturday 19:00', not '%s'.",
                    row->key, value);
    }
    *minute = value[0] != '\0' ? time.weekday * DAY_MINUTES + time.minute : NOT_WEEKLY;
    return true;
}

static void describe_week_time(const Setting *row, int minute, Buffer *lines) {
    if (minute == NOT_WEEKLY) {
        buffer_print_line(lines, "%s = ", row->key);
    } else {
        buffer_print_line(lines, "%s = %s %02d:%02d", row->key, words_at(&weekday_words, minute / DAY_MINUTES),
                          minute % DAY_MINUTES / 60, minute % 60);
    }
}

static bool set_text(const Setting *row, char text[static SETTING_TEXT_SIZE], const char *value, Problem *problem) {
    Address address;
    if (row->kind == SETTING_ADDRESS && value[0] != '\0' && !address_parse(value, &address, problem)) {
        return FAIL(problem, "%s: %s", row->key, problem->text);
    }
    // The resolver would take the number for an IPv4 address, and 0 for every interface.
    if (row->kind == SETTING_ADDRESS && value[0] != '\0' && value[strspn(value, "0123456789")] == '\0') {
        return FAIL(problem, "%s is HOST:PORT, not a port alone. Did you mean %s:%s?", row->key,
                    row->offset == offsetof(Settings, public_host) ? "HOST" : "*", value);
    }
    text_copy(text, SETTING_TEXT_SIZE, value);
    return text_equal(text, value) ||
           FAIL(problem, "%s is too long: the limit is %d bytes.", row->key, SETTING_TEXT_SIZE - 1);
}

static bool set_store_url(char url[static STORE_URL_SIZE], const char *value, Problem *problem) {
    text_copy(url, STORE_URL_SIZE, value);
    return store_url_check(value, problem);
}

static void describe_text(const Setting *row, const char *text, Buffer *lines) {
    char shown[STORE_URL_SIZE];
    text_copy(shown, sizeof shown, text);
    if (row->kind == SETTING_STORE_URL) {
        store_url_describe(text, shown);
    }
    buffer_print_line(lines, strpbrk(shown, "#;") ? "%s = \"%s\"" : "%s = %s", row->key, shown);
}

// A name that is right but for its section is a likelier slip than a misspelling.
static const char *nearest_key(const char *key) {
    const char *name = strrchr(key, '.') ? strrchr(key, '.') + 1 : key;
    if (strcasecmp(name, "port") == 0) {
        return "server.listen";
    }
    const char *all[COUNT_OF(rows)];
    const char *namesakes[COUNT_OF(rows)];
    int count = 0;
    for (int i = 0; i < COUNT_OF(rows); i++) {
        all[i] = rows[i].key;
        if (strcasecmp(strchr(rows[i].key, '.') + 1, name) == 0) {
            namesakes[count++] = rows[i].key;
        }
    }
    return words_nearest(count > 0 ? &(Words){namesakes, count} : &(Words){all, COUNT_OF(all)}, key);
}

bool settings_set(Settings *settings, const char *key, const char *value, Problem *problem) {
    for (const Setting *row = rows; row < rows + COUNT_OF(rows); row++) {
        if (strcasecmp(row->key, key) != 0) {
            continue;
        }
        char *member = (char *)settings + row->offset;
        switch (row->kind) {
        case SETTING_ODD_NUMBER:
        case SETTING_NUMBER: return set_number(row, (int *)member, value, problem);
        case SETTING_SWITCH: return set_switch(row, (bool *)member, value, problem);
        case SETTING_NAME: return set_name(row, member, value, problem);
        case SETTING_WORD: return set_word(row, (int *)member, value, problem);
        case SETTING_WEEK_TIME: return set_week_time(row, (int *)member, value, problem);
        case SETTING_STORE_URL: return set_store_url(member, value, problem);
        case SETTING_TEXT:
        case SETTING_ADDRESS: return set_text(row, member, value, problem);
        }
    }
    // A connection string that was given with no key may have a password after a colon.
    return FAIL(problem, "'%.*s' is not a setting. Did you mean %s?", int_min((int)strcspn(key, ":"), 60), key,
                nearest_key(key));
}

void settings_describe(const Settings *settings, Buffer *lines) {
    for (const Setting *row = rows; row < rows + COUNT_OF(rows); row++) {
        const char *member = (const char *)settings + row->offset;
        switch (row->kind) {
        case SETTING_WEEK_TIME: describe_week_time(row, *(const int *)member, lines); break;
        case SETTING_ODD_NUMBER:
        case SETTING_NUMBER: buffer_print_line(lines, "%s = %d", row->key, *(const int *)member); break;
        case SETTING_SWITCH:
            buffer_print_line(lines, "%s = %s", row->key, *(const bool *)member ? "true" : "false");
            break;
        case SETTING_WORD:
            buffer_print_line(lines, "%s = %s", row->key, words_at(row->words, *(const int *)member));
            break;
        default: describe_text(row, member, lines); break;
        }
    }
}

Settings settings_default(void) {
    Settings settings = {0};
    Problem problem;
    for (int i = 0; i < COUNT_OF(rows); i++) {
        settings_set(&settings, rows[i].key, rows[i].initial, &problem);
    }
    return settings;
}

const char *policy_name(RegistrationPolicy policy) {
    return words_at(&policy_words, (int)policy);
}

const char *policy_describe(RegistrationPolicy policy) {
    static const char *const descriptions[] = {
        [POLICY_SECRET] = "anyone with the whole join address or an invitation code, and anyone on this machine",
        [POLICY_OPEN] = "anyone who can reach the server",
        [POLICY_INVITE] = "anyone with an invitation code, and Unix users who can open the server's socket",
        [POLICY_CLOSED] = "only the Unix user that runs the server",
    };
    return descriptions[policy];
}
