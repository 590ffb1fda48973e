// Bans and invitations: who may come in. The server holds them all in memory, and each change here is saved with the
// batch that gathers.
#pragma once

#include "server/core/addresses.h"

enum { INVITATION_TEXT_SIZE = 15 };

typedef struct InvitationText {
    char text[INVITATION_TEXT_SIZE];
} InvitationText;

bool penalty_holds(const Server *server, const Penalty *penalty);

// "`what` until ...: reason"
Problem penalty_describe(const Penalty *penalty, const char *what);

// NULL unless a ban holds.
const Penalty *door_address_ban(const Server *server, const AddressKey *address);

// A zeroed penalty lifts the ban. False when there are too many.
bool door_ban_address(Server *server, const AddressKey *address, Penalty penalty);

// False when there are too many. Only the code's hash is kept.
bool door_invite(Server *server, int uses, int64_t expires_s, InvitationText *code);

// Whether the text holds the join address's secret, in any letter case: the whole address will do. `typed` may be NULL.
bool door_is_secret(const Server *server, const char *typed);
void door_renew_secret(Server *server);

// Letter case, spaces and hyphens make no difference. `typed` may be NULL.
bool door_is_invited(const Server *server, const char *typed);
void door_spend_invitation(Server *server, const char *typed);
