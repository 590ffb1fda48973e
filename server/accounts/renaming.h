// Giving an account another name. Its id, password and tokens stay. Each feature that keeps a copy of the name mends
// it in the hook `account_renamed`, so the whole change is one commit.
//
// For a while the old name still leads to the account. So a player who was away can log in by it, one who is looking
// for them finds them, and nobody else can take it.
#pragma once

#include "server/runtime/call.h"

enum { FORMER_NAME_DAYS = 30 };

// A need, as in needs.h, which renames the player once it gives true. The new name, as it was typed into that field,
// must be fit for a new account. A bot keeps its mark, and the second function gives any account one.
bool need_renaming(Call *call, Player *player, const char *field, const char *typed);
bool need_renaming_as_bot(Call *call, Player *player, const char *field, const char *typed);

void renaming_forget(Runtime *runtime, const Player *deleted);
void renaming_sweep(Runtime *runtime, StoreJob *batch);
