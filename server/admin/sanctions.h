// What the host and the moderators can do to an account. The caller has found the player, and has checked that it may
// act on them. Each either refuses the call, or acts, audits that, and sets the result.
#pragma once

#include "server/runtime/call.h"

// NULL after a refusal, or when the call must wait.
Player *need_account(Call *call, const char *name);

// When something that lasts so long from now ends. With no length, that is FOR_GOOD.
int64_t end_time_of(const Call *call, int64_t length_s);
bool read_penalty(Call *call, const Sanction *sanction, Penalty *penalty);

void sanction_kick(Call *call, Player *player, const Sanction *sanction, Report *result);

// A ban or mute of a Unix user's account covers that user's other trainers too, and so does lifting it. A moderator's
// call may have to wait, as with a need.
void sanction_mute(Call *call, Player *player, const Sanction *sanction, Report *result);
void sanction_ban(Call *call, Player *player, const Sanction *sanction, Report *result);
void sanction_unmute(Call *call, Player *player, Report *result);
void sanction_unban(Call *call, Player *player, Report *result);

// For the host, who names a Unix user in place of an account.
void sanction_unix_user(Call *call, PenaltyKind kind, const Sanction *sanction, Report *result);
void sanction_pardon_unix_user(Call *call, PenaltyKind kind, const char *unix_name, Report *result);

// `typed` is the call's field `new_name`. The call may have to wait, as with a need.
void sanction_rename(Call *call, Player *player, const char *typed, Report *result);

// Takes whoever is banned out of their fight, if it can go on without them, and disconnects them.
void sanctions_enforce_bans(Runtime *runtime);
