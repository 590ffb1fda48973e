// A deleted account's row stays for `accounts.hold_days`, with its name, its sanctions and the proof of who owned it,
// and so do others' blocks of it. So deleting is no way out of a mute or a report, and nobody else can pass for the one
// who left. Its owner may start again under the name at once, and the sanctions then apply as before.
#pragma once

#include "server/runtime/call.h"
#include "server/store/job.h"

// For a call that would make an account with the deleted player's name. It is a need, as in needs.h. The caller proves
// to be the owner by their Unix user, or else by `password`, which may be NULL.
bool held_name_need_claim(Call *call, const Player *deleted, const char *password);

// Whether anyone may have the name, so that no password was checked.
bool held_name_is_free(const Runtime *runtime, const Player *deleted);

// Makes the account, once the claim has passed. It has the call's name.
Player *held_name_take(Call *call, Player *deleted, const Account *account);

// For the host, who may give a held name to anyone. Whether the call's name is held by this player, who may be NULL,
// and can be released; and ending the hold, with its sanctions.
bool held_name_can_pass_on(const Call *call, const Player *holder);
void held_name_release(Runtime *runtime, Player *deleted);

void held_names_sweep(Runtime *runtime, StoreJob *batch);
