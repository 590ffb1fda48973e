// HOST[:PORT][/SECRET][#FINGERPRINT] as people type it.
#pragma once

#include "common/base/problem.h"

enum { DEFAULT_PORT = 7451, HOST_SIZE = 256 };

// A server key's fingerprint is the first 130 bits of the SHA-256 of its SubjectPublicKeyInfo, in lower-case base32.
enum { FINGERPRINT_LENGTH = 26, FINGERPRINT_SIZE = FINGERPRINT_LENGTH + 1 };
#define FINGERPRINT_DIGITS "abcdefghijklmnopqrstuvwxyz234567"

// A join address's secret lets its holder register from another machine. It is 80 random bits, in the same digits.
enum { JOIN_SECRET_LENGTH = 16, JOIN_SECRET_SIZE };

#define EVERY_INTERFACE "*" // as a listener's host

typedef struct Address {
    char host[HOST_SIZE]; // a name, or an IPv4 or IPv6 address without brackets
    int port;
    char secret[JOIN_SECRET_SIZE];      // empty if none was given
    char fingerprint[FINGERPRINT_SIZE]; // empty if none was given
} Address;

typedef struct AddressText {
    char text[HOST_SIZE + 16 + JOIN_SECRET_SIZE + FINGERPRINT_SIZE];
} AddressText;

// Takes "host", "host:7451", "::1" and "[::1]:7451", each with or without "/SECRET" and "#FINGERPRINT" in any letter
// case. Port 0 is allowed, for a listener that should pick one. A refusal leaves `address` as it was.
bool address_parse(const char *text, Address *address, Problem *problem);

// The first is HOST:PORT. The second adds the secret and the fingerprint, where there are any.
AddressText address_text(const Address *address);
AddressText address_join_text(const Address *address);
