#include "server/cli/admin_words.h"

#include "common/base/memory.h"
#include "common/base/text.h"

#include <sodium.h>
#include <string.h>
#include <strings.h>

// Whether the words fit a pattern such as "give * lantern *".
static bool fits(const Options *options, const char *pattern) {
    int count = 0;
    for (; *pattern != '\0'; count++) {
        size_t length = strcspn(pattern, " ");
        const char *word = count < options->word_count ? options->words[count] : NULL;
        if (!word || (pattern[0] != '*' && (strlen(word) != length || strncasecmp(word, pattern, length) != 0))) {
            return false;
        }
        pattern += length + (pattern[length] == ' ');
    }
    return count == options->word_count;
}

// The server judges the range, so that its refusal is the one that every caller gets.
static bool read_number(const char *word, const char *what, int *number, Problem *problem) {
    int64_t value = 0;
    bool is_number = text_to_integer(word, INT32_MIN, INT32_MAX, &value);
    *number = (int)value;
    return is_number || FAIL(problem, "%s must be a number, not '%s'.", what, word);
}

static bool read_creature(const char *name, char *const numbers[], CreatureOrder *order, Problem *problem) {
    order->name = name;
    return read_number(numbers[0], "SPECIES_NUMBER", &order->species, problem) &&
           read_number(numbers[1], "LEVEL", &order->level, problem);
}

static bool read_gift(const Options *options, Request *request, Problem *problem) {
    char *const *words = options->words;
    if (fits(options, "give * creature * *")) {
        request->method = METHOD_admin_give_creature;
        return read_creature(words[1], words + 3, &request->params.admin_give_creature, problem);
    }
    if (fits(options, "give * lantern *")) {
        int lantern = words_find(&lantern_words, words[3], strlen(words[3]));
        *request = *REQUEST(admin_give_lantern, {words[1], (Lantern)lantern});
        return lantern != WORD_UNKNOWN || FAIL(problem, "KIND must be %s.", words_listed(&lantern_words).text);
    }
    if (fits(options, "give * levels *")) {
        *request = *REQUEST(admin_give_levels, {.name = words[1]});
        return read_number(words[3], "COUNT", &request->params.admin_give_levels.count, problem);
    }
    if (fits(options, "encounter * monster") || fits(options, "encounter * monster *")) {
        *request = *REQUEST(admin_monster, {words[1], options->word_count > 3 ? words[3] : NULL});
        return true;
    }
    if (fits(options, "encounter * * *")) {
        request->method = METHOD_admin_encounter;
        return read_creature(words[1], words + 2, &request->params.admin_encounter, problem);
    }
    return FAIL(problem, "That is not how %s is used.", words[0]);
}

// Such as 30m, 12h or 7d.
static bool read_duration(const char *word, int64_t *length_s) {
    static const char units[] = "smhdw";
    static const int64_t lengths_s[] = {1, 60, 3600, 86400, 604800};
    size_t digits = strspn(word, "0123456789");
    const char *unit =
        word[digits] != '\0' && word[digits + 1] == '\0' ? strchr(units, word[digits] | ('a' ^ 'A')) : NULL;
    char number[16];
    text_format(number, sizeof number, "%.*s", (int)digits, word);
    if (!unit || !text_to_integer(number, 1, INT32_MAX, length_s)) {
        return false;
    }
    *length_s *= lengths_s[unit - units];
    return true;
}

static const char *join_from(const Options *options, int first, AdminCommand *command) {
    for (int i = first; i < options->word_count; i++) {
        text_append(command->text, sizeof command->text, "%s%s", i > first ? " " : "", options->words[i]);
    }
    return command->text;
}

static bool read_sanction(const Options *options, AdminCommand *command, Problem *problem) {
    Sanction *sanction = &command->request.params.admin_ban;
    const char *third =
        options->word_count > 2 && command->request.method != METHOD_admin_kick ? options->words[2] : "";
    bool has_length = read_duration(third, &sanction->length_s);
    sanction->name = options->words[1];
    sanction->reason = join_from(options, 2 + has_length, command);
    // Taken for a reason, a slip such as "10" would make the penalty last for good.
    return has_length || third[0] < '0' || third[0] > '9' ||
           FAIL(problem, "A DURATION is like 30m, 12h or 7d, not '%s'.", third);
}

static bool read_invitation(const Options *options, AdminCommand *command, Problem *problem) {
    InvitationOrder *order = &command->request.params.admin_invite;
    order->uses = 1;
    const char *duration = options->word_count > 2 ? options->words[2] : "7d";
    return (options->word_count < 2 || read_number(options->words[1], "USES", &order->uses, problem)) &&
           (read_duration(duration, &order->length_s) ||
            FAIL(problem, "A DURATION is like 30m, 12h or 7d, not '%s'.", duration));
}

static bool read_role(char *const words[], RoleOrder *order, Problem *problem) {
    int role = words_find(&account_role_words, words[2], strlen(words[2]));
    *order = (RoleOrder){words[1], (AccountRole)role};
    return role != WORD_UNKNOWN || FAIL(problem, "The role must be %s.", words_listed(&account_role_words).text);
}

static void make_password(char *password, size_t length) {
    static const char symbols[] = "abcdefghjkmnpqrstuvwxyz23456789";
    for (size_t i = 0; i < length; i++) {
        password[i] = symbols[randombytes_uniform(sizeof symbols - 1)];
    }
}

typedef struct Verb {
    const char *name;
    MethodId method;
    int words_min; // after the verb
    int words_max;
} Verb;

enum { ANY = 1000, NEW_PASSWORD_LENGTH = 14 };

static const Verb verbs[] = {
    {"status", METHOD_admin_status, 0, 0},
    {"who", METHOD_admin_who, 0, 0},
    {"kick", METHOD_admin_kick, 1, ANY},
    {"mute", METHOD_admin_mute, 1, ANY},
    {"unmute", METHOD_admin_unmute, 1, 1},
    {"ban", METHOD_admin_ban, 1, ANY},
    {"unban", METHOD_admin_unban, 1, 1},
    {"announce", METHOD_admin_announce, 1, ANY},
    {"invite", METHOD_admin_invite, 0, 2},
    {"reports", METHOD_admin_reports, 0, 0},
    {"audit", METHOD_admin_audit, 0, 0},
    {"reset-password", METHOD_admin_reset_password, 1, 1},
    {"backup", METHOD_admin_note, 1, 1},
    {"metrics", METHOD_admin_metrics, 0, 0},
    {"reload", METHOD_admin_reload, 0, 0},
    {"give", METHOD_admin_give_creature, 1, ANY},
    {"encounter", METHOD_admin_encounter, 1, ANY},
    {"renew-secret", METHOD_admin_renew_secret, 0, 0},
    {"role", METHOD_admin_role, 2, 2},
    {"pin", METHOD_admin_pin, 1, ANY},
    {"unpin", METHOD_admin_unpin, 0, 0},
};

static const Verb *find_verb(const Options *options, Problem *problem) {
    const char *names[COUNT_OF(verbs)];
    const char *typed = options->word_count > 0 ? options->words[0] : "";
    for (int i = 0; i < COUNT_OF(verbs); i++) {
        names[i] = verbs[i].name;
        if (strcasecmp(names[i], typed) == 0) {
            return &verbs[i];
        }
    }
    problem_set(problem, "That is not an admin command. Did you mean %s?",
                typed[0] != '\0' ? words_nearest(&(Words){names, COUNT_OF(names)}, typed) : "status");
    return NULL;
}

bool admin_command_read(const Options *options, AdminCommand *command, Problem *problem) {
    const Verb *verb = find_verb(options, problem);
    if (!verb) {
        return false;
    }
    if (options->word_count - 1 < verb->words_min || options->word_count - 1 > verb->words_max) {
        return FAIL(problem, "That is not how %s is used. Put a name that has spaces in quotes.", verb->name);
    }
    *command = (AdminCommand){.request.method = verb->method};
    AnyParams *params = &command->request.params;
    switch (verb->method) {
    case METHOD_admin_give_creature:
    case METHOD_admin_encounter: return read_gift(options, &command->request, problem);
    case METHOD_admin_invite: return read_invitation(options, command, problem);
    case METHOD_admin_role: return read_role(options->words, &params->admin_role, problem);
    case METHOD_admin_pin:
    case METHOD_admin_announce: params->admin_announce.text = join_from(options, 1, command); return true;
    case METHOD_admin_reset_password:
        make_password(command->text, NEW_PASSWORD_LENGTH);
        params->admin_reset_password = (PasswordReset){options->words[1], command->text};
        return true;
    case METHOD_admin_note:
        command->backup_file = options->words[1];
        text_format(command->text, sizeof command->text, "Backed up to %s.", command->backup_file);
        params->admin_note.text = command->text;
        return true;
    default: return verb->words_min == 0 || read_sanction(options, command, problem);
    }
}
