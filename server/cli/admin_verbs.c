#include "server/cli/admin_verbs.h"

#include "common/base/memory.h"
#include "common/base/text.h"

#include <string.h>
#include <strings.h>

#define RUNNING false
#define ALWAYS true

#define ABOUT_LISTS \
    "SEARCH keeps the entries that hold that text, whatever its case and accents.\n" \
    "With --json, each entry is one line of JSON.\n"
#define ABOUT_DURATION "A DURATION is like 30m, 12h or 7d. Without one it lasts for good.\n"
#define ABOUT_USERS \
    "If the account is a Unix user's, this covers all that user's trainers, new ones\n" \
    "too, unless you give --account-only. USER is a Unix user's name or uid.\n"
#define ABOUT_SPECIES "SPECIES is a name or a number. --everyone means every trainer who is online.\n"

static const Verb verbs[] = {
    {"status", METHOD_admin_status, read_nothing, 0, RUNNING, "", "say how it is doing, and how to join", ""},
    {"who", METHOD_admin_who, read_search, 0, RUNNING, "[SEARCH]", "list who is online, with addresses", ABOUT_LISTS},
    {"accounts", METHOD_admin_accounts, read_search, 0, ALWAYS, "[SEARCH]", "list the accounts, oldest first",
     ABOUT_LISTS "It searches the names of accounts and of their Unix users.\n"},
    {"bans", METHOD_admin_bans, read_search, 0, ALWAYS, "[SEARCH]", "list the bans that hold", ABOUT_LISTS},
    {"mutes", METHOD_admin_mutes, read_search, 0, ALWAYS, "[SEARCH]", "list the mutes that hold", ABOUT_LISTS},
    {"invitations", METHOD_admin_invitations, read_search, 0, ALWAYS, "[SEARCH]", "list the open invitations",
     ABOUT_LISTS "The codes are not kept, so each is shown by a label, which revoke takes too.\n"},
    {"reports", METHOD_admin_reports, read_search, 0, ALWAYS, "[SEARCH]", "list what players have reported",
     ABOUT_LISTS},
    {"audit", METHOD_admin_audit, read_search, 0, ALWAYS, "[SEARCH]", "print the audit log, oldest first", ABOUT_LISTS},
    {"kick", METHOD_admin_kick, read_kick, 0, RUNNING, "NAME [REASON]", "disconnect a player, who may come back", ""},
    {"mute", METHOD_admin_mute, read_sanction, FLAG_USER | FLAG_ACCOUNT_ONLY, ALWAYS,
     "NAME [DURATION] [REASON]\n--user USER [DURATION] [REASON]", "stop a player from chatting",
     ABOUT_DURATION ABOUT_USERS},
    {"unmute", METHOD_admin_unmute, read_pardon, FLAG_USER, ALWAYS, "NAME\n--user USER", "lift a mute",
     "Given an account, it lifts the mute of that account's Unix user too.\n"},
    {"ban", METHOD_admin_ban, read_sanction, FLAG_USER | FLAG_ACCOUNT_ONLY, ALWAYS,
     "NAME|ADDRESS [DURATION] [REASON]\n--user USER [DURATION] [REASON]", "keep out an account, address or user",
     ABOUT_DURATION ABOUT_USERS "An ADDRESS may be a range, such as 203.0.113.0/24 or 2001:db8::/48. A bare\n"
                                "IPv6 address means its /64.\n"},
    {"unban", METHOD_admin_unban, read_pardon, FLAG_USER, ALWAYS, "NAME|ADDRESS\n--user USER", "lift a ban",
     "Given an account, it lifts the ban of that account's Unix user too. Give a\n"
     "range as the command bans shows it.\n"},
    {"role", METHOD_admin_role, read_role, 0, ALWAYS, "NAME moderator|player", "make a moderator, or take that back",
     "In the game, a moderator reads reports, and can warn, mute, kick, ban and\n"
     "rename players who are not moderators.\n"},
    {"rename", METHOD_admin_rename, read_renaming, 0, ALWAYS, "NAME NEW_NAME", "give an account another name",
     "The player is told. For 30 days the old name still leads to the account.\n"},
    {"delete", METHOD_admin_delete, read_removal, 0, ALWAYS, "NAME", "delete an account for good",
     "Its trainer and creatures go with it, and it forfeits any fight. Only a backup\n"
     "brings it back, so to keep someone out, ban them.\n"},
    {"reset-password", METHOD_admin_reset_password, read_password_reset, 0, ALWAYS, "NAME",
     "print a new password; end every login", ""},
    {"announce", METHOD_admin_announce, read_announcement, 0, RUNNING, "TEXT", "tell every player", ""},
    {"pin", METHOD_admin_pin, read_announcement, 0, ALWAYS, "TEXT", "tell every player, and later ones",
     "It stays up, in place of any other, until you unpin it.\n"},
    {"unpin", METHOD_admin_unpin, read_nothing, 0, ALWAYS, "", "take that announcement down", ""},
    {"invite", METHOD_admin_invite, read_invitation, 0, ALWAYS, "[USES [DURATION]]", "print a new invitation code",
     "By default it is good for one account, for 7 days. A DURATION is like 30m, 12h\n"
     "or 7d. The code is shown this once.\n"},
    {"revoke", METHOD_admin_revoke, read_revocation, 0, ALWAYS, "CODE|LABEL|all", "take back an invitation",
     "The command invitations shows the labels. Accounts that it has made stay.\n"},
    {"renew-secret", METHOD_admin_renew_secret, read_nothing, 0, ALWAYS, "", "replace the join address's secret",
     "The old one stops working. Those who have an account notice nothing.\n"},
    {"give", METHOD_admin_give_creature, read_gift, FLAG_EVERYONE, ALWAYS,
     "NAME|--everyone creature SPECIES LEVEL [moonlit]\nNAME|--everyone lantern KIND\nNAME|--everyone levels COUNT",
     "make a gift", ABOUT_SPECIES "KIND is plain, bright, radiant, star, swift, iron, hearth or dew.\n"},
    {"encounter", METHOD_admin_encounter, read_encounter, FLAG_EVERYONE, RUNNING,
     "NAME|--everyone SPECIES LEVEL [moonlit]\nNAME|--everyone monster [KEY]", "start a fight",
     ABOUT_SPECIES "KEY is a monster's key or name. Those who are in a fight are passed over.\n"},
    {"import", METHOD_admin_import, read_import, FLAG_USER | FLAG_DRY_RUN, ALWAYS,
     "FILE [NAME] [--user USER]\nFILE [NAME] --dry-run", "bring in a player's exported trainer",
     "It makes a new account, under NAME if that is given, and prints its password.\n"
     "With --user the account is that Unix user's, and needs none. --dry-run checks\n"
     "the file and says what is in it, and changes nothing.\n"},
    {"export", METHOD_admin_export, read_export, 0, ALWAYS, "NAME FILE", "write a trainer to a new file",
     "Another server's host can import it. It holds no secret, and no rating.\n"},
    {"backup", METHOD_admin_note, read_backup, 0, ALWAYS, "FILE", "make and verify a backup",
     "It holds the game, the key, the settings and any added content, so keep it\n"
     "private. It never replaces a file.\n"},
    {"metrics", METHOD_admin_metrics, read_nothing, 0, RUNNING, "", "print figures for Prometheus", ""},
    {"drain", METHOD_admin_drain, read_nothing, 0, RUNNING, "", "send its players to other servers",
     "In a world of several servers, it empties this one with no fight lost, and\n"
     "answers when that is done. The server takes no players until it is restarted.\n"},
    {"reload", METHOD_admin_reload, read_nothing, 0, RUNNING, "", "read the settings and welcome again",
     "It does what SIGHUP does. After a mistake, the old settings stay in effect.\n"},
    {"help", METHOD_COUNT, read_topic, 0, ALWAYS, "[COMMAND]", "list these, or explain one", ""},
};

const Verb *verb_find(const char *typed, Problem *problem) {
    const char *names[COUNT_OF(verbs)];
    for (int i = 0; i < COUNT_OF(verbs); i++) {
        names[i] = verbs[i].name;
        if (strcasecmp(names[i], typed) == 0) {
            return &verbs[i];
        }
    }
    problem_set(problem, "That is not an admin command. Did you mean %s?",
                typed[0] != '\0' ? words_nearest(&(Words){names, COUNT_OF(names)}, typed) : "help");
    return NULL;
}

// Each form on a line that begins with `start`. The summary goes beside the first, or below them all if that is long.
static void describe_forms(const Verb *verb, const char *start, const char *summary, Buffer *out) {
    enum { SUMMARY_COLUMN = 40 };
    const char *form = verb->forms;
    do {
        char line[PROBLEM_SIZE];
        int length = (int)strcspn(form, "\n");
        text_format(line, sizeof line, "%s%s%s%.*s", start, verb->name, length > 0 ? " " : "", length, form);
        if (summary && form == verb->forms && strlen(line) < SUMMARY_COLUMN - 1) {
            buffer_print_line(out, "%-*s%s", SUMMARY_COLUMN, line, summary);
            summary = NULL;
        } else {
            buffer_print_line(out, "%s", line);
        }
        form += length + (form[length] == '\n');
    } while (*form != '\0');
    if (summary) {
        buffer_print_line(out, "%*s%s", SUMMARY_COLUMN, "", summary);
    }
}

void verbs_describe_all(Buffer *out) {
    buffer_print_line(out, "admin gives these commands to the game in DIR. With --json, they answer in JSON.");
    for (const Verb *verb = verbs; verb < verbs + COUNT_OF(verbs); verb++) {
        char summary[PROBLEM_SIZE];
        text_format(summary, sizeof summary, "%s%s", verb->summary, verb->works_stopped ? "" : " *");
        describe_forms(verb, "  ", summary, out);
    }
    buffer_print_line(out, "%s", "");
    buffer_print_line(out, "* needs the server running. A DURATION is like 30m, 12h or 7d. A ban or mute of");
    buffer_print_line(out, "a Unix user's account covers all that user's trainers, unless --account-only.");
}

void verb_describe(const Verb *verb, Buffer *out) {
    describe_forms(verb, "lanternwild-server admin ", NULL, out);
    buffer_print_line(out, "%s", "");
    buffer_print_line(out, "Use it to %s.", verb->summary);
    buffer_append(out, bytes_of_text(verb->details));
    if (verb->method != METHOD_COUNT) {
        buffer_print_line(out, "It %s.",
                          verb->works_stopped ? "works with the server stopped too" : "needs the server running");
    }
}
