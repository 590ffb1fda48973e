// Making a moderator, and what one can do to a player. It is the host's own code, behind a check of who is acted on.
#include "server/admin/audit.h"
#include "server/admin/sanctions.h"
#include "server/moderation/cautions.h"
#include "server/runtime/elsewhere.h"
#include "server/runtime/handlers.h"
#include "server/runtime/players.h"
#include "server/tournaments/roster.h"
#include "server/tournaments/tournaments.h"
#include "server/trainers/lookup.h"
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

static bool check_subject(Call *call, const Player *player) {
    if (call_check_spelling(call, player) && player->account.is_moderator) {
        call_refuse(call, ERROR_NOT_ALLOWED, "%s is a moderator, so only the host can do that.", player->account.name);
    }
    return !call->is_refused;
}

// NULL after a refusal, or when the call must wait.
static Player *need_subject(Call *call, const char *name) {
    Player *player = need_account(call, name);
    return player && check_subject(call, player) ? player : NULL;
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

static Tournament *find_tournament(Call *call, int64_t id) {
    if (!need_steward(call)) {
        return NULL;
    }
    Tournament *tournament = roster_find(call->runtime, id);
    if (!tournament) {
        call_refuse(call, ERROR_NOT_FOUND, "There is no such tournament.");
    }
    return tournament;
}

void handle_moderation_end_tournament(Call *call, const TournamentRef *params, Report *result) {
    Tournament *tournament = find_tournament(call, params->id);
    if (tournament) {
        *result = audit_report(call, "Ended the tournament %s, held by %s.", tournament->terms.name,
                               tournament->is_weekly ? "the host" : tournament->holder_name);
        tournament_annul(call->runtime, tournament);
    }
}

void handle_moderation_drop_entrant(Call *call, const EntrantRef *params, Report *result) {
    Tournament *tournament = find_tournament(call, params->id);
    const Player *player = tournament ? trainers_look_at(call, "name", params->name) : NULL;
    if (!player || !check_subject(call, player)) {
        return;
    }
    Entry *entry = tournament->state != TOURNAMENT_FINISHED ? roster_entry(tournament, player->account.id) : NULL;
    if (!entry || roster_status(tournament, entry) != ENTRY_ENTERED) {
        call_refuse(call, ERROR_NOT_FOUND, "%s is not playing in that tournament.", player->account.name);
        return;
    }
    *result = audit_report(call, "Dropped %s from the tournament %s.", player->account.name, tournament->terms.name);
    tournament_remove(call->runtime, tournament, entry, ENTRY_DROPPED);
}

void handle_moderation_acknowledge(Call *call, const CautionRef *params, Empty *result) {
    cautions_acknowledge(call->runtime, call->player, params->id);
}
