// Who may come in: banned addresses, invitations and the join address's secret. Each change here is saved with the
// next batch.
#pragma once

#include "proto/address.h"
#include "server/runtime/account.h"
#include "server/runtime/addresses.h"
#include "server/runtime/runtime.h"

enum { ADDRESS_BANS_MAX = 1000, INVITATIONS_MAX = 1000 };

enum { INVITATION_TEXT_SIZE = 15 };

typedef struct InvitationText {
    char text[INVITATION_TEXT_SIZE];
} InvitationText;

// NULL unless a ban holds.
const Penalty *admission_address_ban(const Runtime *runtime, const AddressKey *address);

// A zeroed penalty lifts the ban. False when there are too many.
bool admission_ban_address(Runtime *runtime, const AddressKey *address, Penalty penalty);

// False when there are too many. Only the code's hash is kept.
bool admission_invite(Runtime *runtime, int uses, int64_t expires_s, InvitationText *code);

// Whether the text holds the join address's secret, in any letter case: the whole address will do. `typed` may be NULL.
bool admission_is_secret(const Runtime *runtime, const char *typed);
void admission_renew_secret(Runtime *runtime);

// Letter case, spaces and hyphens make no difference. `typed` may be NULL.
bool admission_is_invited(const Runtime *runtime, const char *typed);
void admission_spend_invitation(Runtime *runtime, const char *typed);

const char *admission_secret(const Runtime *runtime);

// What players join, with the secret if those who use it need that to register. Empty while there is no port.
AddressText admission_join_address(const Runtime *runtime);

// How many accounts there are.
int64_t admission_count_accounts(const Runtime *runtime);
