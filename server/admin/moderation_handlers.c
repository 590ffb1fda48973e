// The host's commands about accounts, invitations and the server.
#include "server/accounts/admission.h"
#include "server/accounts/passwords.h"
#include "server/accounts/penalty.h"
#include "server/admin/audit.h"
#include "server/admin/sanctions.h"
#include "server/directory/directory.h"
#include "server/fights/fights.h"
#include "server/runtime/connections.h"
#include "server/runtime/elsewhere.h"
#include "server/runtime/handlers.h"
#include "server/runtime/needs.h"
#include "server/runtime/players.h"

#include <string.h>
#include <strings.h>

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

void handle_admin_rename(Call *call, const NameChange *params, Report *result) {
    Player *player = need_account(call, params->name);
    if (player) {
        sanction_rename(call, player, params->new_name, result);
    }
}

// The spelling must be right, because this cannot be undone.
void handle_admin_delete(Call *call, const Removal *params, Report *result) {
    Player *player = need_account(call, params->name);
    if (!player || !call_check_spelling(call, player)) {
        return;
    }
    if (player_is_fighting(player)) {
        fights_choose(call->runtime, player, (Choice){.action = ACTION_FORFEIT});
    }
    // A wild battle cannot be forfeited. It goes with the account, unless others are in it.
    if (player_is_fighting(player) && player->next_in_group != player) {
        call_refuse(call, ERROR_IN_FIGHT, "%s is in a fight that cannot be given up.", player->account.name);
        return;
    }
    *result = audit_report(call, "Deleted the account %s.", player->account.name);
    disconnect(call->runtime, player, CLOSE_LOGGED_OUT, "The host has deleted your account.");
    players_delete(call->runtime, player);
}

void handle_admin_announce(Call *call, const Announcement *params, Report *result) {
    char line[CHAT_SIZE];
    char message[PROBLEM_SIZE];
    if (!call_read_line(call, "text", params->text, line)) {
        return;
    }
    text_copy(message, sizeof message, line);
    directory_send_to_all(call->runtime, EVENT_OF(server_notice, {NOTICE_ANNOUNCEMENT, message, false}));
    *result = audit_report(call, "Announced: %s", message);
}

void handle_admin_invite(Call *call, const InvitationOrder *params, Report *result) {
    InvitationText *code = ARENA_ARRAY(&call->runtime->scratch, InvitationText, 1);
    Penalty life = {.until_s = end_time_of(call, params->length_s)};
    const InvitationCode *invitation = admission_invite(call->runtime, params->uses, life.until_s, code);
    if (!invitation) {
        call_refuse(call, ERROR_NOT_ALLOWED, "%d invitations are open already.", INVITATIONS_MAX);
        return;
    }
    audit_report(call, "Made the invitation %s for %d%s", admission_label_invitation(invitation->id).text, params->uses,
                 penalty_describe(&life, "").text);
    result->message = code->text;
}

void handle_admin_revoke(Call *call, const Revocation *params, Report *result) {
    if (!need_invitations(call)) {
        return;
    }
    InvitationLabel label;
    bool is_all = strcasecmp(params->invitation, "all") == 0;
    int count = admission_revoke(call->runtime, is_all ? NULL : params->invitation, &label);
    if (count == 1) {
        *result = audit_report(call, "Revoked the invitation %s.", label.text);
    } else if (count > 1) {
        *result = audit_report(call, "Revoked %d invitations.", count);
    } else if (admission_is_secret(call->runtime, params->invitation)) {
        call_refuse(call, ERROR_NOT_FOUND, "That is the join address's secret, which renew-secret replaces.");
    } else {
        call_refuse(call, ERROR_NOT_FOUND,
                    is_all ? "No invitation is open." : "No open invitation has that code or label.");
    }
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
