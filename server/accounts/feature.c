// Accounts: who may come in, and how they prove who they are.
#include "common/base/memory.h"
#include "server/accounts/admission.h"
#include "server/accounts/penalty.h"
#include "server/accounts/renaming.h"
#include "server/accounts/state.h"
#include "server/runtime/commits.h"
#include "server/runtime/connections.h"

#include <stdlib.h>

static void start(Runtime *runtime, StoreReader *reader) {
    static const RecordQuery all_bans = {&AddressBan_record, "true", "id LIMIT ?1"};
    static const RecordQuery all_invitations = {&InvitationCode_record, "true", "id LIMIT ?1"};
    static const RecordQuery the_secret = {&JoinSecret_record, "id = 0", NULL};
    static const RecordQuery the_count = {&DeletedCount_record, "id = 0", NULL};
    Rows bans = reader_all(reader, &all_bans, (Bindings){.number = ADDRESS_BANS_MAX});
    Rows invitations = reader_all(reader, &all_invitations, (Bindings){.number = INVITATIONS_MAX});
    const JoinSecret *secret = reader_one(reader, &the_secret, (Bindings){0});
    const DeletedCount *deleted = reader_one(reader, &the_count, (Bindings){0});
    *accounts_of(runtime) = (Accounts){
        .bans = memory_copy(bans.items, bans.count, sizeof(AddressBan)),
        .ban_count = bans.count,
        .invitations = memory_copy(invitations.items, invitations.count, sizeof(InvitationCode)),
        .invitation_count = invitations.count,
        .join_secret = secret ? *secret : (JoinSecret){0},
        .deleted = deleted ? *deleted : (DeletedCount){0},
    };
}

static void stop(Runtime *runtime) {
    free(accounts_of(runtime)->bans);
    free(accounts_of(runtime)->invitations);
}

static void admit(Runtime *runtime, Connection *connection) {
    const Penalty *ban = admission_address_ban(runtime, &connection->address->key);
    if (ban) {
        connection_close(runtime, connection, CLOSE_BANNED, penalty_describe(ban, "Your address is banned").text);
    }
}

static void check_call(Call *call) {
    if (call->method->mute == MUTE_REFUSES && account_is_muted(&call->player->account, call->runtime->now.wall_s)) {
        call_refuse(call, ERROR_MUTED, "%s", penalty_describe_kept(&call->player->account.mute, "You are muted").text);
    }
}

static void account_deleted(Runtime *runtime, Player *player) {
    renaming_forget(runtime, player);
    accounts_of(runtime)->deleted.count++;
    commits_replace(runtime, RECORD_OF(DeletedCount, &accounts_of(runtime)->deleted));
}

const Feature accounts_feature = {
    .state_size = sizeof(Accounts),
    .start = start,
    .stop = stop,
    .sweep = renaming_sweep,
    .admit = admit,
    .check_call = check_call,
    .account_deleted = account_deleted,
};
