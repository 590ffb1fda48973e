// Accounts: who may come in, and how they prove who they are.
#include "server/accounts/admission.h"
#include "server/accounts/held_names.h"
#include "server/accounts/penalty.h"
#include "server/accounts/renaming.h"
#include "server/accounts/state.h"
#include "server/penalties/penalties.h"

#include <stdlib.h>

static void stop(Runtime *runtime) {
    free(accounts_of(runtime)->bans);
    free(accounts_of(runtime)->invitations);
    buffer_free(&accounts_of(runtime)->schema);
}

static void sweep(Runtime *runtime, StoreJob *batch) {
    renaming_sweep(runtime, batch);
    held_names_sweep(runtime, batch);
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
    admission_count_deleted(runtime, 1);
}

const Feature accounts_feature = {
    .state_size = sizeof(Accounts),
    .shared = (const Shared *const[]){&shared_address_bans, &shared_admission, NULL},
    .stop = stop,
    .sweep = sweep,
    .admit = admission_check_connection,
    .check_call = check_call,
    .account_deleted = account_deleted,
};
