// Which server to join, by what route, and as whom.
#pragma once

#include "proto/address.h"

// Whom to play as: whoever is remembered, whoever the player says, or a new trainer of the Unix user's.
typedef enum Entrance { ENTER_AS_BEFORE, ENTER_ASKING, ENTER_NEW } Entrance;

typedef struct Target {
    bool is_local;             // the player's own server, which the dialer starts if it must
    const char *socket;        // or another's on this machine; borrowed
    const char *forwarded_for; // with `socket`, in a gateway: the player's IP address; borrowed
    Address address;           // or one on the network
    bool is_plain;             // without TLS, which only loopback allows
    Entrance entrance;
} Target;

// Reads an address that a player has typed or pasted, with or without the command that the host's server printed it in.
bool target_read_address(const char *pasted, Address *address, Problem *problem);

// Whether the Unix user is the player, who then needs no password.
static inline bool target_knows_user(const Target *target) {
    return (target->is_local || target->socket) && !target->forwarded_for;
}

static inline bool target_is_remote(const Target *target) {
    return !target->is_local && !target->socket;
}

// Only such a server shows a key, and so only such a server is in the address book.
static inline bool target_uses_tls(const Target *target) {
    return target_is_remote(target) && !target->is_plain;
}
