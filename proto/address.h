// HOST[:PORT][/SECRET][#FINGERPRINT] as people type it.
#pragma once

#include "common/base/problem.h"

#include <stdint.h>

enum { DEFAULT_PORT = 7451, HOST_SIZE = 256 };

// A server key's fingerprint is the first 130 bits of the SHA-256 of its SubjectPublicKeyInfo, in lower-case base32.
enum { FINGERPRINT_LENGTH = 26, FINGERPRINT_SIZE = FINGERPRINT_LENGTH + 1 };
#define FINGERPRINT_DIGITS "abcdefghijklmnopqrstuvwxyz234567"

// A join address's secret lets its holder register from another machine. It is 80 random bits, in the same digits.
enum { JOIN_SECRET_LENGTH = 16, JOIN_SECRET_SIZE };

// What the system's certificate authorities, or those of $SSL_CERT_FILE, say of a key under a host name.
typedef enum CaVerdict { CA_VERDICT_NONE, CA_VERDICT_VALID, CA_VERDICT_EXPIRED } CaVerdict;

#define EVERY_INTERFACE "*" // as a listener's host

typedef struct Address {
    char host[HOST_SIZE]; // a name in lower-case ASCII (IDNA), or an IP address without brackets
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

// Spells random bytes as a secret.
void join_secret_spell(char secret[static JOIN_SECRET_SIZE], const uint8_t drawn[static JOIN_SECRET_LENGTH]);

// The first is HOST:PORT. The second adds the secret and the fingerprint, where there are any.
AddressText address_text(const Address *address);
AddressText address_join_text(const Address *address);

typedef struct HostName {
    char text[HOST_SIZE];
} HostName;

// The host as a certificate has it: without the final dot of "marsh.example.", or the interface of "fe80::1%eth0".
HostName host_name_of(const char *host);

// By its spelling alone: "localhost", or an IP address of loopback.
bool host_is_loopback(const char *host);

// Whether both name one host and port, with or without a final dot.
bool address_same_place(const Address *a, const Address *b);

// The secret, if there is one and it may be sent; otherwise NULL. It goes only to a server whose key matched the
// address's fingerprint, which the caller has checked, or that `is_verified`: by an authority, or by being on loopback.
const char *address_secret_for(const Address *address, bool is_verified);

// Overwrites with stars the secret of each join address in the text.
void address_mask_secrets(char *text);
