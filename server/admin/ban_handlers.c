// The host's bans and mutes, of accounts, Unix users and addresses.
#include "server/accounts/admission.h"
#include "server/accounts/penalty.h"
#include "server/admin/audit.h"
#include "server/admin/sanctions.h"
#include "server/runtime/elsewhere.h"
#include "server/runtime/handlers.h"
#include "server/runtime/names.h"
#include "server/runtime/needs.h"

// An IP address sets `player` to NULL, unless an old account has exactly that name. New accounts cannot.
static bool need_ban_target(Call *call, const char *name, Player **player) {
    *player = NULL;
    if (!address_range_is_meant(name)) {
        *player = need_account(call, name);
        return *player != NULL;
    }
    if (!names_read(name, &call->name, &(Problem){""})) {
        return true;
    }
    Lookup lookup = names_lookup(call->runtime, &call->name);
    const Player *namesake = NULL;
    if (!need_snapshot_if_whole(call, &lookup, &namesake)) {
        return false;
    }
    return !namesake || namesake->is_deleted || !text_equal(namesake->account.name, name) ||
           need_player(call, &lookup, player);
}

static bool read_range(Call *call, const char *typed, AddressRange *range) {
    Problem problem;
    if (!address_range_parse(typed, range, &problem)) {
        call_refuse_field(call, "name", &problem);
    }
    return !call->is_refused;
}

static void ban_addresses(Call *call, const Sanction *sanction, Report *result) {
    Runtime *runtime = call->runtime;
    AddressRange range;
    Penalty penalty;
    if (!read_range(call, sanction->name, &range) || !read_penalty(call, sanction, &penalty)) {
        return;
    }
    if (!admission_ban_address(runtime, &range, penalty)) {
        call_refuse(call, ERROR_NOT_ALLOWED, "%d addresses are banned already.", ADDRESS_BANS_MAX);
        return;
    }
    admission_enforce_bans(runtime);
    *result =
        audit_report(call, "Banned the address %s", penalty_describe(&penalty, address_range_spell(&range).text).text);
}

static void unban_addresses(Call *call, const char *typed, Report *result) {
    AddressRange range;
    if (!read_range(call, typed, &range) || !need_fresh(call, &shared_address_bans)) {
        return;
    }
    AddressKey spelled = address_range_spell(&range);
    const AddressBan *ban = admission_address_ban(call->runtime, &range);
    if (!ban) {
        call_refuse(call, ERROR_NOT_FOUND, "%s is not banned.", spelled.text);
    } else if (ban->range.prefix_bits != range.prefix_bits) {
        call_refuse(call, ERROR_NOT_FOUND, "%s is banned as a part of %s, which can only be lifted whole.",
                    spelled.text, ban->address);
    } else {
        admission_ban_address(call->runtime, &range, (Penalty){0});
        const AddressBan *wider = admission_address_ban(call->runtime, &range);
        *result = audit_report(call, "Unbanned the address %s%s%s.", spelled.text,
                               wider ? ", but it is still a part of the banned " : "", wider ? wider->address : "");
    }
}

void handle_admin_ban(Call *call, const Sanction *params, Report *result) {
    Player *player = NULL;
    if (params->is_unix_user) {
        sanction_unix_user(call, PENALTY_BAN, params, result);
    } else if (need_ban_target(call, params->name, &player)) {
        if (player) {
            sanction_ban(call, player, params, result);
        } else {
            ban_addresses(call, params, result);
        }
    }
}

void handle_admin_unban(Call *call, const Sanction *params, Report *result) {
    Player *player = NULL;
    if (params->is_unix_user) {
        sanction_pardon_unix_user(call, PENALTY_BAN, params->name, result);
    } else if (need_ban_target(call, params->name, &player)) {
        if (player) {
            sanction_unban(call, player, result);
        } else {
            unban_addresses(call, params->name, result);
        }
    }
}

void handle_admin_mute(Call *call, const Sanction *params, Report *result) {
    Player *player = params->is_unix_user ? NULL : need_account(call, params->name);
    if (params->is_unix_user) {
        sanction_unix_user(call, PENALTY_MUTE, params, result);
    } else if (player) {
        sanction_mute(call, player, params, result);
    }
}

void handle_admin_unmute(Call *call, const Sanction *params, Report *result) {
    Player *player = params->is_unix_user ? NULL : need_account(call, params->name);
    if (params->is_unix_user) {
        sanction_pardon_unix_user(call, PENALTY_MUTE, params->name, result);
    } else if (player) {
        sanction_unmute(call, player, result);
    }
}
