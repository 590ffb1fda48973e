// The host's lists of who is here, who is kept out or invited, and what has been done.
#include "common/base/memory.h"
#include "server/accounts/admission.h"
#include "server/accounts/penalty.h"
#include "server/admin/audit.h"
#include "server/admin/listing.h"
#include "server/directory/directory.h"
#include "server/penalties/penalties.h"
#include "server/penalties/user_penalties.h"
#include "server/runtime/connections.h"
#include "server/runtime/handlers.h"
#include "server/runtime/log.h"
#include "server/runtime/players.h"
#include "server/social/reports.h"

#include <inttypes.h>

enum { LINE_SIZE = 1024 };

#define AFTER_ID "id > ?4"
#define BY_ID "id" PAGE_LIMIT
#define AFTER_TIME "(at_s, id) > (?1, ?4)"
#define BY_TIME "at_s, id" PAGE_LIMIT

static void add_connected(Listing *listing, const Sighting *sighting) {
    const Map *map = content_map(listing->runtime->content, sighting->map);
    OnlineEntry entry = {
        .name = sighting->name,
        .address = sighting->address,
        .activity = map ? words_at(&activity_words, (int)sighting->activity) : "new",
        .place = map ? map->name : NULL,
        .muted = sighting->is_muted,
    };
    char line[LINE_SIZE];
    text_format(line, sizeof line, "%s%*s  %-15s  %-8s  %s%s", entry.name, listing_padding(entry.name), "",
                entry.address, entry.activity, entry.place ? entry.place : "", entry.muted ? " (muted)" : "");
    listing_add_if_found(listing, MESSAGE_OF(OnlineEntry, &entry), line);
}

enum { PART_OWN, PART_OTHERS };

// Each adds those after `last`, and moves it on. False if the page filled up first.
static bool add_own_players(Runtime *runtime, Listing *listing, ListPlace *last) {
    const Connection *each = connections_first(runtime);
    for (; each && !listing_is_full(listing); each = connections_next(each)) {
        if (each->player && each->arrival > last->id) {
            Sighting sighting = directory_describe(runtime, each->player);
            add_connected(listing, &sighting);
            last->id = each->arrival;
        }
    }
    return each == NULL;
}

static bool add_others_players(const Runtime *runtime, Listing *listing, ListPlace *last) {
    const Sighting *each = directory_first(runtime);
    for (int64_t place = 1; each && !listing_is_full(listing); each = directory_next(each), place++) {
        if (place > last->id) {
            add_connected(listing, each);
            last->id = place;
        }
    }
    return each == NULL;
}

void handle_admin_who(Call *call, const ListQuery *params, Printout *result) {
    Listing listing = listing_begin(call, params);
    ListPlace last = params->after;
    call->delivery = AT_ONCE; // who is connected is not stored, and the host must not wait on a full disk
    if (last.part == PART_OWN && add_own_players(call->runtime, &listing, &last)) {
        last = (ListPlace){.part = PART_OTHERS};
    }
    bool is_whole = last.part != PART_OWN && add_others_players(call->runtime, &listing, &last);
    *result = listing_end(&listing);
    result->has_next = !is_whole;
    result->next = last;
}

static ListPlace add_account(Listing *listing, const void *record) {
    const Account *account = record;
    const Player *player = players_find_id(listing->runtime, account->id);
    AccountEntry entry = {
        .id = account->id,
        .name = account->name,
        .created_s = account->created_s,
        .role = account_role(account),
        .unix_user = account_has_unix_user(account) ? account->unix_name : NULL,
        .online = (player && player->connection) || directory_find_id(listing->runtime, account->id),
        .banned = penalty_on_account(listing->runtime, account, PENALTY_BAN, NULL),
        .muted = penalty_on_account(listing->runtime, account, PENALTY_MUTE, NULL),
        .brought_in = account->is_brought_in,
    };
    const char *unix_name = entry.unix_user ? entry.unix_user : "";
    char line[LINE_SIZE];
    text_format(line, sizeof line, "%s%*s  since %.10s%s%s%s%s%s%s%s", entry.name, listing_padding(entry.name), "",
                log_stamp(entry.created_s).text, entry.online ? ", online" : "",
                account->is_moderator ? ", moderator" : "", entry.banned ? ", banned" : "",
                entry.muted ? ", muted" : "", entry.brought_in ? ", brought in" : "",
                entry.unix_user ? ", Unix user " : "", unix_name);
    // Not the whole line, or a search for Sin or Ned would find "since" and "banned".
    if (listing_finds(listing, account->name) || listing_finds(listing, unix_name)) {
        listing_add(listing, MESSAGE_OF(AccountEntry, &entry), line);
    }
    return (ListPlace){.id = account->id};
}

void handle_admin_accounts(Call *call, const ListQuery *params, Printout *result) {
    static const ListPart parts[] = {{{&Account_record, "deleted_s = 0 AND " AFTER_ID, BY_ID}, add_account}};
    listing_need_page(call, params, parts, COUNT_OF(parts), result);
}

static void add_penalty(Listing *listing, const char *kind, const char *name, const Penalty *penalty) {
    bool ends = penalty->until_s != FOR_GOOD;
    bool has_reason = penalty->reason[0] != '\0';
    PenaltyEntry entry = {kind, name, ends ? penalty->until_s : 0, has_reason ? penalty->reason : NULL};
    char line[LINE_SIZE];
    text_format(line, sizeof line, "%-7s  %s%*s  %s%s%s%s", kind, name, listing_padding(name), "",
                ends ? "until " : "for good", ends ? log_stamp(penalty->until_s).text : "", has_reason ? ": " : "",
                penalty->reason);
    if (penalty_holds(listing->runtime, penalty) &&
        (listing_finds(listing, name) || listing_finds(listing, penalty->reason))) {
        listing_add(listing, MESSAGE_OF(PenaltyEntry, &entry), line);
    }
}

static ListPlace add_penalised(Listing *listing, const Account *account, PenaltyKind kind) {
    Penalty penalty;
    if (penalty_on_account(listing->runtime, account, kind, &penalty)) {
        add_penalty(listing, "account", account->name, &penalty);
    }
    return (ListPlace){.id = account->id};
}

static ListPlace add_banned_account(Listing *listing, const void *record) {
    return add_penalised(listing, record, PENALTY_BAN);
}

static ListPlace add_muted_account(Listing *listing, const void *record) {
    return add_penalised(listing, record, PENALTY_MUTE);
}

static ListPlace add_unix_user(Listing *listing, const void *record) {
    const UserPenalty *user = record;
    add_penalty(listing, "user", user->unix_name, &user->penalty);
    return (ListPlace){.id = user->id};
}

static ListPlace add_address(Listing *listing, const void *record) {
    const AddressBan *ban = record;
    add_penalty(listing, "address", ban->address, &ban->penalty);
    return (ListPlace){.id = ban->id};
}

// A Unix user's accounts are listed too, since the host may know only a trainer's name.
void handle_admin_bans(Call *call, const ListQuery *params, Printout *result) {
    static const ListPart parts[] = {
        {{&Account_record, ACCOUNTS_COVERED_BY("ban") " AND " AFTER_ID, BY_ID}, add_banned_account},
        {{&UserPenalty_record, "kind = 'ban' AND " AFTER_ID, BY_ID}, add_unix_user},
        {{&AddressBan_record, AFTER_ID, BY_ID}, add_address},
    };
    listing_need_page(call, params, parts, COUNT_OF(parts), result);
}

void handle_admin_mutes(Call *call, const ListQuery *params, Printout *result) {
    static const ListPart parts[] = {
        {{&Account_record, ACCOUNTS_COVERED_BY("mute") " AND " AFTER_ID, BY_ID}, add_muted_account},
        {{&UserPenalty_record, "kind = 'mute' AND " AFTER_ID, BY_ID}, add_unix_user},
    };
    listing_need_page(call, params, parts, COUNT_OF(parts), result);
}

static ListPlace add_invitation(Listing *listing, const void *record) {
    const InvitationCode *invitation = record;
    InvitationLabel label = admission_label_invitation(invitation->id);
    bool ends = invitation->expires_s != FOR_GOOD;
    InvitationEntry entry = {label.text, invitation->uses_left, ends ? invitation->expires_s : 0};
    char line[LINE_SIZE];
    text_format(line, sizeof line, "%s  %d %s left  %s%s", label.text, entry.uses_left,
                entry.uses_left == 1 ? "use" : "uses", ends ? "until " : "for good",
                ends ? log_stamp(invitation->expires_s).text : "");
    if (invitation->expires_s > listing->runtime->now.wall_s) {
        listing_add_if_found(listing, MESSAGE_OF(InvitationEntry, &entry), line);
    }
    return (ListPlace){.time_s = invitation->expires_s, .id = invitation->id};
}

void handle_admin_invitations(Call *call, const ListQuery *params, Printout *result) {
    static const ListPart parts[] = {
        {{&InvitationCode_record, "(expires_s, id) > (?1, ?4)", "expires_s, id" PAGE_LIMIT}, add_invitation}};
    listing_need_page(call, params, parts, COUNT_OF(parts), result);
}

static void print_report(Listing *listing, const PlayerReport *report) {
    buffer_print_line(&listing->text, "%s %s reported %s: %s", log_stamp(report->at_s).text, report->reporter,
                      report->accused, report->reason);
    for (int i = 0; i < report->line_count; i++) {
        buffer_print_line(&listing->text, "    > %s", report->lines[i].text);
    }
    if (report->closed_s != 0) {
        buffer_print_line(&listing->text, "    closed by %s%s%s", report->closed_by,
                          report->outcome[0] != '\0' ? ": " : "", report->outcome);
    }
}

static ListPlace add_report(Listing *listing, const void *record) {
    const PlayerReport *report = record;
    Text *lines = ARENA_ARRAY(listing->arena, Text, report->line_count);
    bool is_found = listing_finds(listing, report->reporter) || listing_finds(listing, report->accused) ||
                    listing_finds(listing, report->reason);
    for (int i = 0; i < report->line_count; i++) {
        lines[i] = report->lines[i].text;
        is_found = is_found || listing_finds(listing, lines[i]);
    }
    ReportEntry entry = {.at_s = report->at_s,
                         .reporter = report->reporter,
                         .accused = report->accused,
                         .reason = report->reason,
                         .lines = lines,
                         .lines_count = report->line_count,
                         .closed_by = report->closed_s != 0 ? report->closed_by : NULL,
                         .outcome = report->outcome[0] != '\0' ? report->outcome : NULL};
    if (is_found && listing->is_json) {
        listing_add(listing, MESSAGE_OF(ReportEntry, &entry), "");
    } else if (is_found) {
        print_report(listing, report);
    }
    return (ListPlace){.time_s = report->at_s, .id = report->id};
}

void handle_admin_reports(Call *call, const ListQuery *params, Printout *result) {
    static const ListPart parts[] = {{{&PlayerReport_record, AFTER_TIME, BY_TIME}, add_report}};
    listing_need_page(call, params, parts, COUNT_OF(parts), result);
}

static ListPlace add_deed(Listing *listing, const void *record) {
    const AuditEntry *deed = record;
    bool is_hosts = deed->moderator[0] == '\0';
    DeedEntry entry = {.at_s = deed->at_s,
                       .has_uid = is_hosts,
                       .uid = deed->unix_user,
                       .moderator = is_hosts ? NULL : deed->moderator,
                       .action = deed->action};
    char line[LINE_SIZE];
    if (is_hosts) {
        text_format(line, sizeof line, "%s uid %" PRId64 ": %s", log_stamp(deed->at_s).text, entry.uid, deed->action);
    } else {
        text_format(line, sizeof line, "%s moderator %s: %s", log_stamp(deed->at_s).text, deed->moderator,
                    deed->action);
    }
    listing_add_if_found(listing, MESSAGE_OF(DeedEntry, &entry), line);
    return (ListPlace){.time_s = deed->at_s, .id = deed->id};
}

void handle_admin_audit(Call *call, const ListQuery *params, Printout *result) {
    static const ListPart parts[] = {{{&AuditEntry_record, AFTER_TIME, BY_TIME}, add_deed}};
    listing_need_page(call, params, parts, COUNT_OF(parts), result);
}
