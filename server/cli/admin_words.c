#include "server/cli/admin_words.h"

#include "common/base/text.h"
#include "server/io/listeners.h"

#include <pwd.h>
#include <sodium.h>
#include <string.h>
#include <strings.h>

// Each of these two gives NULL at the end.
static const char *peek(const Phrase *phrase) {
    return phrase->taken < phrase->options->word_count ? phrase->options->words[phrase->taken] : NULL;
}

static const char *take_if_there(Phrase *phrase) {
    const char *word = peek(phrase);
    phrase->taken += word != NULL;
    return word;
}

// Empty at the end.
static const char *take(Phrase *phrase) {
    const char *word = take_if_there(phrase);
    phrase->has_run_out |= !word;
    return word ? word : "";
}

static bool take_keyword(Phrase *phrase, const char *keyword) {
    return peek(phrase) && strcasecmp(peek(phrase), keyword) == 0 && take_if_there(phrase);
}

static const char *take_rest(Phrase *phrase) {
    char *text = phrase->command->text;
    while (peek(phrase)) {
        text_append(text, sizeof phrase->command->text, "%s%s", text[0] != '\0' ? " " : "", take(phrase));
    }
    return text;
}

// The server judges the range, so that its refusal is the one that every caller gets.
static bool take_number(Phrase *phrase, const char *what, int *number) {
    const char *word = take(phrase);
    int64_t value = 0;
    bool is_number = text_to_integer(word, INT32_MIN, INT32_MAX, &value);
    *number = (int)value;
    return is_number || FAIL(phrase->problem, "%s must be a number, not '%s'.", what, word);
}

// WORD_UNKNOWN sets the problem.
static int take_word(Phrase *phrase, const char *what, const Words *words) {
    const char *word = take(phrase);
    int found = words_find(words, word, strlen(word));
    if (found == WORD_UNKNOWN) {
        problem_set(phrase->problem, "%s must be %s.", what, words_listed(words).text);
    }
    return found;
}

// Such as 30m, 12h or 7d.
static bool take_duration(Phrase *phrase, int64_t *length_s) {
    static const char units[] = "smhdw";
    static const int64_t lengths_s[] = {1, 60, 3600, 86400, 604800};
    const char *word = take(phrase);
    size_t digits = strspn(word, "0123456789");
    const char *unit =
        word[digits] != '\0' && word[digits + 1] == '\0' ? strchr(units, word[digits] | ('a' ^ 'A')) : NULL;
    char number[16];
    text_format(number, sizeof number, "%.*s", (int)digits, word);
    if (!unit || !text_to_integer(number, 1, INT32_MAX, length_s)) {
        return FAIL(phrase->problem, "A DURATION is like 30m, 12h or 7d, not '%s'.", word);
    }
    *length_s *= lengths_s[unit - units];
    return true;
}

// The user that --user names, as the server would spell them. One who has left the machine can still be pardoned.
static const char *read_unix_user(Phrase *phrase, bool must_exist) {
    const char *typed = phrase->options->user;
    char *name = phrase->command->unix_name;
    int64_t uid = 0;
    bool exists = getpwnam(typed) != NULL;
    text_copy(name, UNIX_NAME_SIZE, typed);
    if (!exists && text_to_integer(typed, 0, UINT32_MAX, &uid)) {
        unix_user_name(uid, name);
    } else if (!exists && must_exist) {
        problem_set(phrase->problem, "This machine has no Unix user called '%s'.", typed);
        return NULL;
    }
    return name;
}

static const char *make_password(AdminCommand *command) {
    static const char symbols[] = "abcdefghjkmnpqrstuvwxyz23456789";
    for (int i = 0; i < NEW_PASSWORD_LENGTH; i++) {
        command->password[i] = symbols[randombytes_uniform(sizeof symbols - 1)];
    }
    return command->password;
}

static bool has_flag(const Phrase *phrase, AdminFlag flag) {
    return (phrase->options->admin_flags & flag) != 0;
}

bool read_nothing(Phrase *phrase, AnyParams *params) {
    (void)phrase;
    (void)params;
    return true;
}

bool read_search(Phrase *phrase, AnyParams *params) {
    params->admin_accounts = (ListQuery){.search = take_rest(phrase), .json = has_flag(phrase, FLAG_JSON)};
    return true;
}

bool read_kick(Phrase *phrase, AnyParams *params) {
    params->admin_kick.name = take(phrase);
    params->admin_kick.reason = take_rest(phrase);
    return true;
}

static bool take_subject(Phrase *phrase, bool must_exist, Sanction *sanction) {
    sanction->is_unix_user = has_flag(phrase, FLAG_USER);
    sanction->account_only = has_flag(phrase, FLAG_ACCOUNT_ONLY);
    sanction->name = sanction->is_unix_user ? read_unix_user(phrase, must_exist) : take(phrase);
    return sanction->name && (!sanction->is_unix_user || !sanction->account_only ||
                              FAIL(phrase->problem, "--user cannot go with --account-only."));
}

bool read_sanction(Phrase *phrase, AnyParams *params) {
    Sanction *sanction = &params->admin_ban;
    if (!take_subject(phrase, true, sanction)) {
        return false;
    }
    // Taken for a reason, a slip such as "10" would make the penalty last for good.
    bool has_length = peek(phrase) && peek(phrase)[0] >= '0' && peek(phrase)[0] <= '9';
    if (has_length && !take_duration(phrase, &sanction->length_s)) {
        return false;
    }
    sanction->reason = take_rest(phrase);
    return true;
}

bool read_pardon(Phrase *phrase, AnyParams *params) {
    return take_subject(phrase, false, &params->admin_unban);
}

bool read_role(Phrase *phrase, AnyParams *params) {
    params->admin_role.name = take(phrase);
    int role = take_word(phrase, "The role", &account_role_words);
    params->admin_role.role = (AccountRole)role;
    return role != WORD_UNKNOWN;
}

bool read_renaming(Phrase *phrase, AnyParams *params) {
    params->admin_rename.name = take(phrase);
    params->admin_rename.new_name = take(phrase);
    return true;
}

bool read_removal(Phrase *phrase, AnyParams *params) {
    params->admin_delete.name = take(phrase);
    return true;
}

bool read_password_reset(Phrase *phrase, AnyParams *params) {
    params->admin_reset_password = (PasswordReset){take(phrase), make_password(phrase->command)};
    return true;
}

bool read_announcement(Phrase *phrase, AnyParams *params) {
    phrase->has_run_out = !peek(phrase);
    params->admin_announce.text = take_rest(phrase);
    return true;
}

bool read_invitation(Phrase *phrase, AnyParams *params) {
    enum { WEEK_S = 7 * 24 * 60 * 60 };
    InvitationOrder *order = &params->admin_invite;
    *order = (InvitationOrder){.uses = 1, .length_s = WEEK_S};
    return (!peek(phrase) || take_number(phrase, "USES", &order->uses)) &&
           (!peek(phrase) || take_duration(phrase, &order->length_s));
}

bool read_revocation(Phrase *phrase, AnyParams *params) {
    phrase->has_run_out = !peek(phrase);
    params->admin_revoke.invitation = take_rest(phrase); // a code may be typed with spaces
    return true;
}

static const char *take_receiver(Phrase *phrase) {
    return has_flag(phrase, FLAG_EVERYONE) ? NULL : take(phrase);
}

static bool take_creature(Phrase *phrase, const char *name, CreatureOrder *order) {
    const char *species = take(phrase);
    int64_t number = 0;
    bool is_number = text_to_integer(species, 1, INT32_MAX, &number);
    *order = (CreatureOrder){
        .name = name, .everyone = !name, .species = (int)number, .species_name = is_number ? NULL : species};
    bool has_level = take_number(phrase, "LEVEL", &order->level);
    order->moonlit = take_keyword(phrase, "moonlit");
    return has_level;
}

bool read_gift(Phrase *phrase, AnyParams *params) {
    const char *name = take_receiver(phrase);
    if (take_keyword(phrase, "creature")) {
        return take_creature(phrase, name, &params->admin_give_creature);
    }
    if (take_keyword(phrase, "lantern")) {
        int lantern = take_word(phrase, "KIND", &lantern_words);
        phrase->command->request = *REQUEST(admin_give_lantern, {name, (Lantern)lantern, !name});
        return lantern != WORD_UNKNOWN;
    }
    phrase->has_run_out |= !take_keyword(phrase, "levels");
    phrase->command->request = *REQUEST(admin_give_levels, {.name = name, .everyone = !name});
    return take_number(phrase, "COUNT", &params->admin_give_levels.count);
}

bool read_encounter(Phrase *phrase, AnyParams *params) {
    const char *name = take_receiver(phrase);
    if (take_keyword(phrase, "monster")) {
        phrase->command->request = *REQUEST(admin_monster, {name, take_if_there(phrase), !name});
        return true;
    }
    return take_creature(phrase, name, &params->admin_encounter);
}

bool read_import(Phrase *phrase, AnyParams *params) {
    ImportOrder *order = &params->admin_import;
    phrase->command->file = take(phrase);
    order->name = take_if_there(phrase);
    order->dry_run = has_flag(phrase, FLAG_DRY_RUN);
    if (has_flag(phrase, FLAG_USER)) {
        order->unix_user = read_unix_user(phrase, true);
        return order->unix_user != NULL;
    }
    order->password = order->dry_run ? NULL : make_password(phrase->command);
    return true;
}

bool read_export(Phrase *phrase, AnyParams *params) {
    params->admin_export.name = take(phrase);
    phrase->command->file = take(phrase);
    return true;
}

bool read_backup(Phrase *phrase, AnyParams *params) {
    AdminCommand *command = phrase->command;
    command->file = take(phrase);
    text_format(command->text, sizeof command->text, "Backed up to %s.", command->file);
    params->admin_note.text = command->text;
    return true;
}

bool read_topic(Phrase *phrase, AnyParams *params) {
    (void)params;
    phrase->command->topic = take_if_there(phrase);
    return true;
}
