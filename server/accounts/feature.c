// Accounts: who may come in, and how they prove who they are.
#include "common/base/memory.h"
#include "server/accounts/admission.h"
#include "server/accounts/held_names.h"
#include "server/accounts/penalty.h"
#include "server/accounts/renaming.h"
#include "server/accounts/state.h"
#include "server/penalties/penalties.h"
#include "server/runtime/commits.h"
#include "server/runtime/connections.h"

#include <inttypes.h>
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
    for (int i = 0; i < bans.count; i++) {
        AddressBan *ban = &accounts_of(runtime)->bans[i];
        Problem problem;
        if (!address_range_parse(ban->address, &ban->range, &problem)) {
            problem_set(&problem, "in row %" PRId64 " of address_bans, 'address' is not one.", ban->id);
            store_job_note_damage(reader->job, 0, &problem);
        }
    }
}

static void stop(Runtime *runtime) {
    free(accounts_of(runtime)->bans);
    free(accounts_of(runtime)->invitations);
    buffer_free(&accounts_of(runtime)->schema);
}

static void sweep(Runtime *runtime, StoreJob *batch) {
    renaming_sweep(runtime, batch);
    held_names_sweep(runtime, batch);
}

static void admit(Runtime *runtime, Connection *connection) {
    AddressRange address;
    const AddressBan *ban =
        address_range_of_peer(&connection->peer, &address) ? admission_address_ban(runtime, &address) : NULL;
    if (ban) {
        connection_close(runtime, connection, CLOSE_BANNED,
                         penalty_describe(&ban->penalty, "Your address is banned").text);
    }
}

// A banned Unix user is refused every way of logging in or registering.
static void check_call(Call *call) {
    Penalty penalty;
    if (call->method->mute == MUTE_REFUSES && penalty_on_player(call->runtime, call->player, PENALTY_MUTE, &penalty)) {
        call_refuse(call, ERROR_MUTED, "%s", penalty_describe(&penalty, "You are muted").text);
    } else if (call->method->access == ACCESS_GREETED &&
               penalty_on_connection(call->runtime, call->connection, PENALTY_BAN, &penalty)) {
        call_refuse(call, ERROR_BANNED, "%s", penalty_describe(&penalty, "You are banned").text);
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
    .sweep = sweep,
    .admit = admit,
    .check_call = check_call,
    .account_deleted = account_deleted,
};
