// The host's commands about who plays and speaks.
#include "server/accounts/admission.h"
#include "server/accounts/passwords.h"
#include "server/accounts/penalty.h"
#include "server/admin/audit.h"
#include "server/admin/sanctions.h"
#include "server/runtime/connections.h"
#include "server/runtime/handlers.h"
#include "server/runtime/names.h"
#include "server/runtime/needs.h"
#include "server/runtime/players.h"

#include <string.h>

// An IP address sets `player` to NULL, unless an old account has exactly that name. New accounts cannot.
static bool need_ban_target(Call *call, const char *name, Player **player) {
    *player = NULL;
    if (!address_key_parse(name, &(AddressKey){""})) {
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

static void disconnect(Runtime *runtime, const Player *player, CloseReason reason, const char *message) {
    if (player->connection) {
        connection_close(runtime, player->connection, reason, message);
    }
}

void handle_admin_kick(Call *call, const Sanction *params, Report *result) {
    Player *player = need_account(call, params->name);
    if (player) {
        sanction_kick(call, player, params, result);
    }
}

void handle_admin_mute(Call *call, const Sanction *params, Report *result) {
    Player *player = need_account(call, params->name);
    if (player) {
        sanction_mute(call, player, params, result);
    }
}

void handle_admin_unmute(Call *call, const Sanction *params, Report *result) {
    Player *player = need_account(call, params->name);
    if (player) {
        sanction_unmute(call, player, result);
    }
}

static void ban_address(Call *call, const AddressKey *address, Penalty penalty, Report *result) {
    Runtime *runtime = call->runtime;
    if (!admission_ban_address(runtime, address, penalty)) {
        call_refuse(call, ERROR_NOT_ALLOWED, "%d addresses are banned already.", ADDRESS_BANS_MAX);
        return;
    }
    for (Connection *each = connections_first(runtime); each; each = connections_next(each)) {
        if (text_equal(each->address->key.text, address->text)) {
            connection_close(runtime, each, CLOSE_BANNED, penalty_describe(&penalty, "Your address is banned").text);
        }
    }
    *result = audit_report(call, "Banned the address %s", penalty_describe(&penalty, address->text).text);
}

// Empty unless the name is an address, which it always is when the target is no player.
static AddressKey address_named(const Sanction *sanction) {
    AddressKey address = {""};
    address_key_parse(sanction->name, &address);
    return address;
}

void handle_admin_ban(Call *call, const Sanction *params, Report *result) {
    Player *player = NULL;
    AddressKey address = address_named(params);
    Penalty penalty;
    if (!need_ban_target(call, params->name, &player)) {
        return;
    }
    if (player) {
        sanction_ban(call, player, params, result);
    } else if (read_penalty(call, params, &penalty)) {
        ban_address(call, &address, penalty, result);
    }
}

void handle_admin_unban(Call *call, const Sanction *params, Report *result) {
    AddressKey address = address_named(params);
    Player *player = NULL;
    if (!need_ban_target(call, params->name, &player)) {
        return;
    }
    if (player) {
        sanction_unban(call, player, result);
    } else if (!admission_address_ban(call->runtime, &address)) {
        call_refuse(call, ERROR_NOT_FOUND, "%s is not banned.", address.text);
    } else {
        admission_ban_address(call->runtime, &address, (Penalty){0});
        *result = audit_report(call, "Unbanned the address %s.", address.text);
    }
}

void handle_admin_announce(Call *call, const Announcement *params, Report *result) {
    char line[CHAT_SIZE];
    char message[PROBLEM_SIZE];
    if (!call_read_line(call, "text", params->text, line)) {
        return;
    }
    text_copy(message, sizeof message, line);
    for (Connection *each = connections_first(call->runtime); each; each = connections_next(each)) {
        connection_send(call->runtime, each->player ? each : NULL,
                        EVENT_OF(server_notice, {NOTICE_ANNOUNCEMENT, message, false}));
    }
    *result = audit_report(call, "Announced: %s", message);
}

void handle_admin_invite(Call *call, const InvitationOrder *params, Report *result) {
    InvitationText *code = ARENA_ARRAY(&call->runtime->scratch, InvitationText, 1);
    Penalty life = {.until_s = end_time_of(call, params->length_s)};
    if (!admission_invite(call->runtime, params->uses, life.until_s, code)) {
        call_refuse(call, ERROR_NOT_ALLOWED, "%d invitations are open already.", INVITATIONS_MAX);
        return;
    }
    audit_report(call, "Made an invitation for %d%s", params->uses, penalty_describe(&life, "").text);
    result->message = code->text;
}

void handle_admin_renew_secret(Call *call, const Empty *params, Report *result) {
    Runtime *runtime = call->runtime;
    admission_renew_secret(runtime);
    audit_report(call, "Renewed the join address's secret.");
    AddressText address = admission_join_address(runtime);
    Problem sentence;
    if (strstr(address.text, admission_secret(runtime))) {
        problem_set(&sentence, "players join: lanternwild %s", address.text);
    } else {
        problem_set(&sentence, "The secret is now %s", admission_secret(runtime));
    }
    result->message = call_keep_text(call, sentence.text);
}

void handle_admin_reset_password(Call *call, const PasswordReset *params, Report *result) {
    Player *player = need_account(call, params->name);
    const char *hash = player ? passwords_need_hash(call, "password", params->password) : NULL;
    if (!hash) {
        return;
    }
    Account *account = &player->account;
    text_copy(account->password_hash, sizeof account->password_hash, hash);
    account->login_count = 0;
    players_save_account(call->runtime, player);
    disconnect(call->runtime, player, CLOSE_LOGGED_OUT, "The host has reset your password.");
    *result = audit_report(call, "Reset the password of %s.", account->name);
}

void handle_admin_note(Call *call, const Announcement *params, Report *result) {
    char line[PROBLEM_SIZE];
    text_sanitize(line, sizeof line, params->text);
    *result = audit_report(call, "%s", line);
}

void handle_admin_reload(Call *call, const Empty *params, Report *result) {
    const IoRequest *done = need_io(call, IO_RELOAD);
    if (done) {
        const char *warning = done->warning.text;
        *result = audit_report(call, "Reloaded the settings.%s%s", warning[0] != '\0' ? " Warning: " : "", warning);
    }
}
