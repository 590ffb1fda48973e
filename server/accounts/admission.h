// Who may come in: banned addresses, invitations and the join address's secret. Each change here is saved with the
// next batch.
#pragma once

#include "proto/address.h"
#include "server/accounts/address_range.h"
#include "server/runtime/call.h"

enum { ADDRESS_BANS_MAX = 1000, INVITATIONS_MAX = 1000 };

enum { INVITATION_TEXT_SIZE = 15, INVITATION_LABEL_SIZE = 9 };

typedef struct AddressBan {
    int64_t id;
    char address[PEER_ADDRESS_SIZE];
    AddressRange range; // what `address` spells; it is not stored
    Penalty penalty;
} AddressBan;

typedef struct InvitationCode {
    int64_t id; // the code's hash
    int uses_left;
    int64_t expires_s;
} InvitationCode;

extern const RecordType AddressBan_record;
extern const RecordType InvitationCode_record;
extern const Shared shared_address_bans;
extern const Shared shared_admission; // the invitations, the secret, and how many accounts have been deleted

typedef struct InvitationText {
    char text[INVITATION_TEXT_SIZE];
} InvitationText;

// A few digits of the code's hash, by which the host can tell invitations apart. Nobody can register with it.
typedef struct InvitationLabel {
    char text[INVITATION_LABEL_SIZE];
} InvitationLabel;

// The narrowest ban that holds the whole range, or NULL.
const AddressBan *admission_address_ban(const Runtime *runtime, const AddressRange *range);

// Each closes whatever comes from a banned address: that connection, or all of them.
void admission_check_connection(Runtime *runtime, Connection *connection);
void admission_enforce_bans(Runtime *runtime);

// A zeroed penalty lifts the ban of exactly that range. False when there are too many.
bool admission_ban_address(Runtime *runtime, const AddressRange *range, Penalty penalty);

// NULL when there are too many. Only the code's hash is kept.
const InvitationCode *admission_invite(Runtime *runtime, int uses, int64_t expires_s, InvitationText *code);
InvitationLabel admission_label_invitation(int64_t id);

// Call before revoking or spending one, so that no other server does meanwhile. It is a need, as in needs.h.
bool need_invitations(Call *call);

// Removes the open invitation with that code or label, or with NULL all of them. Returns how many, and the last's
// label.
int admission_revoke(Runtime *runtime, const char *typed, InvitationLabel *label);

// Whether the text holds the join address's secret, in any letter case: the whole address will do. `typed` may be NULL.
bool admission_is_secret(const Runtime *runtime, const char *typed);
void admission_renew_secret(Runtime *runtime);

// Letter case, spaces and hyphens make no difference. `typed` may be NULL.
bool admission_is_invited(const Runtime *runtime, const char *typed);
void admission_spend_invitation(Runtime *runtime, const char *typed);

const char *admission_secret(const Runtime *runtime);

// What players join, with the secret if those who use it need that to register. Empty while there is no port.
AddressText admission_join_address(const Runtime *runtime);

// How many accounts there are. Call the first with 1 for each that is deleted, and -1 for each that is brought back.
void admission_count_deleted(Runtime *runtime, int change);
int64_t admission_count_accounts(const Runtime *runtime);
