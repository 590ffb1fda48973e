#include "server/admin/sanctions.h"

#include "common/ladder/standings.h"
#include "server/accounts/penalty.h"
#include "server/accounts/renaming.h"
#include "server/admin/audit.h"
#include "server/runtime/connections.h"
#include "server/runtime/needs.h"
#include "server/runtime/players.h"

Player *need_account(Call *call, const char *name) {
    Player *player = NULL;
    if (need_player_named(call, "name", name, &player) && (!player || player->is_deleted)) {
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

void sanction_mute(Call *call, Player *player, const Sanction *sanction, Report *result) {
    Penalty penalty;
    if (read_penalty(call, sanction, &penalty)) {
        account_set_penalty(&player->account.mute, &penalty);
        players_save_account(call->runtime, player);
        *result = audit_report(call, "Muted %s", penalty_describe(&penalty, player->account.name).text);
    }
}

void sanction_ban(Call *call, Player *player, const Sanction *sanction, Report *result) {
    Penalty penalty;
    if (!read_penalty(call, sanction, &penalty)) {
        return;
    }
    account_set_penalty(&player->account.ban, &penalty);
    players_save_account(call->runtime, player);
    if (player->connection) {
        connection_close(call->runtime, player->connection, CLOSE_BANNED,
                         penalty_describe(&penalty, "You are banned").text);
    }
    bool looks_like_address = address_key_parse(sanction->name, &(AddressKey){""});
    *result = audit_report(call, "Banned %s%s", looks_like_address ? "the player called " : "",
                           penalty_describe(&penalty, player->account.name).text);
}

static void lift(Call *call, Player *player, KeptPenalty *penalty, const char *state, Report *result) {
    const char *name = player->account.name;
    if (penalty->until_s <= call->runtime->now.wall_s) {
        call_refuse(call, ERROR_NOT_FOUND, "%s is not %s.", name, state);
        return;
    }
    account_set_penalty(penalty, &(Penalty){0});
    players_save_account(call->runtime, player);
    *result = audit_report(call, "Un%s %s.", state, name);
}

void sanction_unmute(Call *call, Player *player, Report *result) {
    lift(call, player, &player->account.mute, "muted", result);
}

void sanction_unban(Call *call, Player *player, Report *result) {
    lift(call, player, &player->account.ban, "banned", result);
}

void sanction_rename(Call *call, Player *player, const char *typed, Report *result) {
    const char *old_name = call_keep_text(call, player->account.name);
    if (need_renaming(call, player, "new_name", typed)) {
        *result = audit_report(call, "Renamed %s to %s.", old_name, player->account.name);
    }
}
