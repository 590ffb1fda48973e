// Moderators: players whom the host has given some of the host's own powers.
#include "server/moderation/cautions.h"
#include "server/runtime/call.h"

// This runs again whenever a call has waited, so even a call that is under way ends with the role.
static void check_call(Call *call) {
    if (call->method->access == ACCESS_MODERATOR && !call->player->account.is_moderator) {
        call_refuse(call, ERROR_NOT_ALLOWED, "Only a moderator can do that.");
    }
}

const Feature moderation_feature = {
    .player_size = sizeof(Cautions),
    .player_queries = (const RecordQuery *const[]){&cautions_of_player, NULL},
    .adopt = cautions_adopt,
    .release = cautions_release,
    .check_call = check_call,
    .login = cautions_send_all,
    .account_renamed = cautions_note_renaming,
};
