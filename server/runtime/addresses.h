// What is known of each address that peers come from: its connections, and its recent calls, failures and
// registrations.
// An IPv6 address counts by its /64, since one household gets a whole /64; each Unix user counts as an address.
#pragma once

#include "server/runtime/allowance.h"
#include "server/runtime/failures.h"
#include "server/runtime/peer.h"

#include <uthash.h>

enum {
    IDLE_ADDRESSES_MAX = 8192, // remembered with no connection; beyond this the longest idle is forgotten
    REGISTRATION_BURST = 100,
    REGISTRATION_GAP_MS = 2 * 60 * 1000,
};

typedef struct AddressKey {
    char text[PEER_ADDRESS_SIZE];
} AddressKey;

// Addresses take turns at reading. Each has one read of a kind in each round, beginning with the round under way.
typedef struct ReadRounds {
    int64_t of_loads;
    int64_t of_inquiries;
} ReadRounds;

typedef struct KnownAddress {
    AddressKey key;
    int connections;
    int passwords_waiting;
    Allowance allowance; // for calls before a login
    Failures failures;
    int64_t registrations_paid_ms; // when its allowance of registrations is full again (see pace.h)
    ReadRounds rounds;             // of its latest reads
    struct Connection *in_line;    // see line.h
    struct KnownAddress *line_prev, *line_next;
    struct KnownAddress *idle_prev, *idle_next;
    UT_hash_handle hh;
} KnownAddress;

typedef struct Addresses {
    KnownAddress *by_key;
    KnownAddress *idle;
    int idle_count;
} Addresses;

// False if the text is neither an IP address nor a key. An IPv4 address may end in /32.
bool address_key_parse(const char *text, AddressKey *key);

bool address_is_loopback(const char *text);

// A connection holds its address from the first call until the second.
KnownAddress *addresses_hold(Addresses *addresses, const char *address);
void addresses_release(Addresses *addresses, KnownAddress *known, int64_t now_ms);
void addresses_free(Addresses *addresses);
