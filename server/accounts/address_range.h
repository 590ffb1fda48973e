// Ranges of IP addresses, as a ban names them.
#pragma once

#include "common/base/problem.h"
#include "server/runtime/addresses.h"

typedef struct AddressRange {
    uint8_t bytes[16]; // zero beyond the prefix
    int prefix_bits;
    bool is_v6;
} AddressRange;

// Whether the text is an IP address, perhaps with a slash and anything after it.
bool address_range_is_meant(const char *text);

// Reads ADDRESS or ADDRESS/BITS. Without the bits, an IPv6 address means its /64. An IPv4 address written as IPv6,
// as in ::ffff:203.0.113.7, counts as IPv4.
bool address_range_parse(const char *text, AddressRange *range, Problem *problem);

// The one address of a peer. False for a peer that has none, such as a Unix user.
bool address_range_of_peer(const Peer *peer, AddressRange *range);

bool address_range_holds(const AddressRange *range, const AddressRange *inner);

// Each range has one spelling. A single IPv4 address has no /32.
AddressKey address_range_spell(const AddressRange *range);
