#include "server/admin/sanctions.h"

#include "common/ladder/standings.h"
#include "server/accounts/address_range.h"
#include "server/accounts/penalty.h"
#include "server/accounts/renaming.h"
#include "server/admin/audit.h"
#include "server/company/company.h"
#include "server/fights/fights.h"
#include "server/penalties/penalties.h"
#include "server/penalties/user_penalties.h"
#include "server/runtime/connections.h"
#include "server/runtime/needs.h"
#include "server/runtime/players.h"

Player *need_account(Call *call, const char *name) {
    Player *player = NULL;
    if (need_player_named(call, "name", name, &player) &&
        (!player || (player->is_deleted && !call->method->finds_deleted))) {
        call_refuse(call, ERROR_NOT_FOUND, "There is no account called %s.", call->name.text);
    }
    return call->is_refused ? NULL : player;
}

int64_t end_time_of(const Call *call, int64_t length_s) {
    const int64_t century_s = INT64_C(36500) * DAY_S;
    return length_s > 0 && length_s < century_s ? call->runtime->now.wall_s + length_s : FOR_GOOD;
}

bool read_penalty(Call *call, const Sanction *sanction, Penalty *penalty) {
    Problem problem;
    penalty->until_s = end_time_of(call, sanction->length_s);
    if (!text_clean(penalty->reason, sizeof penalty->reason, PENALTY_REASON_SIZE - 1,
                    sanction->reason ? sanction->reason : "", "The reason", &problem)) {
        call_refuse_field(call, "reason", &problem);
    }
    return !call->is_refused;
}

void sanction_kick(Call *call, Player *player, const Sanction *sanction, Report *result) {
    const char *what = call->player ? "A moderator has disconnected you" : "The host has disconnected you";
    Penalty penalty;
    if (!player->connection) {
        call_refuse(call, ERROR_NOT_FOUND, "%s is not online.", player->account.name);
    } else if (read_penalty(call, sanction, &penalty)) {
        penalty.until_s = FOR_GOOD; // so that no time is mentioned
        connection_close(call->runtime, player->connection, CLOSE_KICKED, penalty_describe(&penalty, what).text);
        *result = audit_report(call, "Kicked %s", penalty_describe(&penalty, player->account.name).text);
    }
}

static const char *const done_words[] = {[PENALTY_BAN] = "Banned", [PENALTY_MUTE] = "Muted"};
static const char *const state_words[] = {[PENALTY_BAN] = "banned", [PENALTY_MUTE] = "muted"};

static KeptPenalty *own_penalty(Player *player, PenaltyKind kind) {
    return kind == PENALTY_BAN ? &player->account.ban : &player->account.mute;
}

void sanctions_enforce_bans(Runtime *runtime) {
    for (Player *player = players_first(runtime); player; player = players_next(player)) {
        Penalty ban;
        if (player_is_fighting(player) && penalty_on_player(runtime, player, PENALTY_BAN, &ban)) {
            fights_withdraw(runtime, player);
        }
    }
    for (Connection *each = connections_first(runtime); each; each = connections_next(each)) {
        Penalty ban;
        if (each->player && penalty_on_player(runtime, each->player, PENALTY_BAN, &ban)) {
            connection_close(runtime, each, CLOSE_BANNED, penalty_describe(&ban, "You are banned").text);
        }
    }
}

static bool set_on_unix_user(Call *call, const char *unix_name, PenaltyKind kind, Penalty penalty) {
    if (!user_penalty_set(call->runtime, unix_name, kind, penalty)) {
        call_refuse(call, ERROR_NOT_ALLOWED, "Unix users have %d bans and mutes already.", USER_PENALTIES_MAX);
    }
    return !call->is_refused;
}

// Whether a penalty on the account is to go to its Unix user. A moderator's does not if that would reach a moderator.
static bool need_reach(Call *call, const Account *account, const Sanction *sanction, bool *covers_user) {
    Rows rows = {0};
    *covers_user = account_has_unix_user(account) && !sanction->account_only;
    if (*covers_user && call->player &&
        !need_rows(call, &accounts_of_unix_user, (Bindings){.text = account->unix_name}, &rows)) {
        return false;
    }
    for (int i = 0; i < rows.count; i++) {
        *covers_user &= !((const Account *)rows.items)[i].is_moderator;
    }
    return true;
}

// A Unix user's name is as good as an address, so a moderator is not told it.
static Problem describe_reach(const Call *call, const Account *account, bool covers_user) {
    Problem remark = {""};
    if (covers_user) {
        problem_set(&remark, " (This covers every trainer of %s%s.)",
                    call->player ? "the same Unix user" : "the Unix user ", call->player ? "" : account->unix_name);
    }
    return remark;
}

// What covers the Unix user is kept only there, so that lifting it by any of their names lifts all of it.
static void impose(Call *call, Player *player, PenaltyKind kind, const Sanction *sanction, Report *result) {
    const Account *account = &player->account;
    Penalty penalty;
    bool covers_user = false;
    if (!read_penalty(call, sanction, &penalty) || !need_reach(call, account, sanction, &covers_user) ||
        (covers_user && !set_on_unix_user(call, account->unix_name, kind, penalty))) {
        return;
    }
    account_set_penalty(own_penalty(player, kind), covers_user ? &(Penalty){0} : &penalty);
    players_save_account(call->runtime, player);
    sanctions_enforce_bans(call->runtime);
    if (kind == PENALTY_BAN) {
        company_remove(call->runtime, account->id);
    }
    bool looks_like_address = kind == PENALTY_BAN && address_range_is_meant(sanction->name);
    *result =
        audit_report(call, "%s %s%s%s", done_words[kind], looks_like_address ? "the player called " : "",
                     penalty_describe(&penalty, account->name).text, describe_reach(call, account, covers_user).text);
}

static void lift(Call *call, Player *player, PenaltyKind kind, Report *result) {
    const Account *account = &player->account;
    if (!penalty_on_account(call->runtime, account, kind, NULL)) {
        call_refuse(call, ERROR_NOT_FOUND, "%s is not %s.", account->name, state_words[kind]);
        return;
    }
    bool covers_user = user_penalty_find(call->runtime, account->unix_name, kind) != NULL;
    if (covers_user) {
        user_penalty_set(call->runtime, account->unix_name, kind, (Penalty){0});
    }
    account_set_penalty(own_penalty(player, kind), &(Penalty){0});
    players_save_account(call->runtime, player);
    *result = audit_report(call, "Un%s %s.%s", state_words[kind], account->name,
                           describe_reach(call, account, covers_user).text);
}

void sanction_mute(Call *call, Player *player, const Sanction *sanction, Report *result) {
    impose(call, player, PENALTY_MUTE, sanction, result);
}

void sanction_ban(Call *call, Player *player, const Sanction *sanction, Report *result) {
    impose(call, player, PENALTY_BAN, sanction, result);
}

void sanction_unmute(Call *call, Player *player, Report *result) {
    lift(call, player, PENALTY_MUTE, result);
}

void sanction_unban(Call *call, Player *player, Report *result) {
    lift(call, player, PENALTY_BAN, result);
}

void sanction_unix_user(Call *call, PenaltyKind kind, const Sanction *sanction, Report *result) {
    const char *name = sanction->name;
    Penalty penalty;
    if (name[0] == '\0' || strlen(name) >= UNIX_NAME_SIZE) {
        call_refuse(call, ERROR_BAD_PARAMS, "'name' is not a Unix user's.");
    } else if (text_equal(name, call->runtime->settings.gateway_user)) {
        call_refuse(call, ERROR_NOT_ALLOWED, "%s is the ssh gateway's user. Name an account or an address.", name);
    } else if (read_penalty(call, sanction, &penalty) && set_on_unix_user(call, name, kind, penalty)) {
        sanctions_enforce_bans(call->runtime);
        *result = audit_report(call, "%s the Unix user %s", done_words[kind], penalty_describe(&penalty, name).text);
    }
}

void sanction_pardon_unix_user(Call *call, PenaltyKind kind, const char *unix_name, Report *result) {
    if (!user_penalty_find(call->runtime, unix_name, kind)) {
        call_refuse(call, ERROR_NOT_FOUND, "The Unix user %s is not %s.", unix_name, state_words[kind]);
        return;
    }
    user_penalty_set(call->runtime, unix_name, kind, (Penalty){0});
    *result = audit_report(call, "Un%s the Unix user %s.", state_words[kind], unix_name);
}

void sanction_rename(Call *call, Player *player, const char *typed, Report *result) {
    const char *old_name = call_keep_text(call, player->account.name);
    if (need_renaming(call, player, "new_name", typed)) {
        *result = audit_report(call, "Renamed %s to %s.", old_name, player->account.name);
    }
}
