// Making a moderator, and what one can do to a player. It is the host's own code, behind a check of who is acted on.
#include "server/admin/audit.h"
#include "server/admin/sanctions.h"
#include "server/moderation/cautions.h"
#include "server/runtime/handlers.h"
#include "server/runtime/players.h"
#include "server/trainers/trainers.h"
#include "server/trainers/views.h"

void handle_admin_role(Call *call, const RoleOrder *params, Report *result) {
    Player *player = need_account(call, params->name);
    if (!player) {
        return;
    }
    const char *role = words_at(&account_role_words, (int)params->role);
    if (params->role == account_role(&player->account)) {
        Problem sentence;
        problem_set(&sentence, "%s is a %s already.", player->account.name, role);
        result->message = call_keep_text(call, sentence.text);
        return;
    }
    player->account.is_moderator = params->role == ACCOUNT_MODERATOR;
    players_save_account(call->runtime, player);
    if (has_trainer(player)) {
        trainers_send(call->runtime, player);
    }
    *result = audit_report(call, "Made %s a %s.", player->account.name, role);
}

// NULL after a refusal, or when the call must wait.
static Player *need_subject(Call *call, const char *name) {
    Player *player = need_account(call, name);
    if (player && call_check_spelling(call, player) && player->account.is_moderator) {
        call_refuse(call, ERROR_NOT_ALLOWED, "%s is a moderator, so only the host can do that.", player->account.name);
    }
    return call->is_refused ? NULL : player;
}

void handle_moderation_warn(Call *call, const WarningOrder *params, Report *result) {
    Player *player = need_subject(call, params->name);
    char warning[CHAT_SIZE];
    if (!player || !call_read_line(call, "reason", params->reason, warning)) {
        return;
    }
    if (cautions_count_warnings(player) >= UNREAD_WARNINGS_MAX) {
        call_refuse(call, ERROR_NOT_ALLOWED, "%s has %d warnings still to read.", player->account.name,
                    UNREAD_WARNINGS_MAX);
        return;
    }
    cautions_add(call->runtime, player, CAUTION_WARNING, warning);
    *result = audit_report(call, "Warned %s: %s", player->account.name, warning);
}

void handle_moderation_mute(Call *call, const TimedSanction *params, Report *result) {
    Player *player = need_subject(call, params->name);
    if (player) {
        sanction_mute(call, player,
                      &(Sanction){.name = params->name, .length_s = params->duration_s, .reason = params->reason},
                      result);
    }
}

void handle_moderation_unmute(Call *call, const Pardon *params, Report *result) {
    Player *player = need_subject(call, params->name);
    if (player) {
        sanction_unmute(call, player, result);
    }
}

void handle_moderation_kick(Call *call, const Offender *params, Report *result) {
    Player *player = need_subject(call, params->name);
    if (player) {
        sanction_kick(call, player, &(Sanction){.name = params->name, .reason = params->reason}, result);
    }
}

void handle_moderation_ban(Call *call, const TimedSanction *params, Report *result) {
    Player *player = need_subject(call, params->name);
    if (player) {
        sanction_ban(call, player,
                     &(Sanction){.name = params->name, .length_s = params->duration_s, .reason = params->reason},
                     result);
    }
}

void handle_moderation_unban(Call *call, const Pardon *params, Report *result) {
    Player *player = need_subject(call, params->name);
    if (player) {
        sanction_unban(call, player, result);
    }
}

void handle_moderation_rename(Call *call, const NameChange *params, Report *result) {
    Player *player = need_subject(call, params->name);
    if (player) {
        sanction_rename(call, player, params->new_name, result);
    }
}

void handle_moderation_acknowledge(Call *call, const CautionRef *params, Empty *result) {
    cautions_acknowledge(call->runtime, call->player, params->id);
}
