// The host's settings: one table row for each, shared by the configuration file and --set. A plain value.
#pragma once

#include "common/base/buffer.h"
#include "common/base/limits.h"
#include "common/base/problem.h"
#include "common/tournament/bracket.h"
#include "server/settings/store_url.h"

enum { HASH_MEMORY_KIB_DEFAULT = 64 * 1024, SETTING_TEXT_SIZE = 256 };

// Who may register. Under POLICY_SECRET, a player on another machine needs the join address's secret or an invitation.
typedef enum RegistrationPolicy { POLICY_SECRET, POLICY_OPEN, POLICY_INVITE, POLICY_CLOSED } RegistrationPolicy;

enum { NOT_WEEKLY = -1 };

typedef enum WeeklyFights { WEEKLY_BATTLES, WEEKLY_DOUBLES, WEEKLY_DUELS } WeeklyFights;

// The host's weekly tournament.
typedef struct WeeklySettings {
    int minute; // of the week, from the start of Monday in UTC; or NOT_WEEKLY
    char name[NAME_SIZE];
    TournamentSystem system;
    WeeklyFights fights;
    char format[SETTING_TEXT_SIZE];
    int best_of;
    bool fills;
} WeeklySettings;

typedef struct Settings {
    char name[NAME_SIZE];
    int exit_when_empty_s; // 0 for never
    int hash_memory_kib;
    int hold_days;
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
    int audit_days;
    int tournament_wait_s;
    WeeklySettings weekly;
    RegistrationPolicy registration;
    char gateway_user[SETTING_TEXT_SIZE];

    // For the I/O layer. An empty text is not set, and a relative path starts in the data folder.
    char listen[SETTING_TEXT_SIZE];
    char open_on[SETTING_TEXT_SIZE];
    char public_host[SETTING_TEXT_SIZE];
    char socket[SETTING_TEXT_SIZE];
    char tls_certificate[SETTING_TEXT_SIZE];
    char tls_key[SETTING_TEXT_SIZE];
    char metrics_file[SETTING_TEXT_SIZE];
    char store_url[STORE_URL_SIZE];
    int backup_every_h; // 0 for never
    int backups_kept;
} Settings;

Settings settings_default(void);

// `key` is "section.name", in any letter case.
bool settings_set(Settings *settings, const char *key, const char *value, Problem *problem);

// Appends a `key = value` line for each, with no password.
void settings_describe(const Settings *settings, Buffer *lines);

// The setting's word, and who may then register, as a phrase for the host.
const char *policy_name(RegistrationPolicy policy);
const char *policy_describe(RegistrationPolicy policy);
