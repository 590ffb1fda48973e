// Whether the server that answered is the one that was meant. It is settled on each connection before a byte is sent.
//
// A fingerprint in the address decides alone. Otherwise the key must be the remembered one, or both must be vouched
// for by a certificate authority. A server that was never met is taken at its word, and remembered.
#pragma once

#include "client/session/address_book.h"

typedef enum KeyMismatch {
    MISMATCH_NONE,
    MISMATCH_NOT_AS_ADDRESSED,
    MISMATCH_CHANGED,
    MISMATCH_NO_LONGER_VOUCHED,
    MISMATCH_EXPIRED,      // as the last, and only because its certificate has run out
    MISMATCH_BOOK_DAMAGED, // so nobody can say whether it was met before
} KeyMismatch;

// About the link's target, from link_open until the next. It outlasts the link's closing.
typedef struct Trust {
    KnownServer recalled;  // as the book last had it
    KnownServer known;     // as it is now; without a fingerprint until it has been met
    bool is_unrecorded;    // the I/O layer should call trust_record
    bool is_first_meeting; // and the address had no fingerprint, so the key was taken at its word
    CaVerdict ca_verdict;  // at the latest connection
    Problem damage;        // the book's
    KeyMismatch mismatch;  // why the link was closed, if that is why
    char expected[FINGERPRINT_SIZE];
    char offered[FINGERPRINT_SIZE];
} Trust;

// For an I/O layer that keeps a book: before a link's first dial, and on a freshly read book when `is_unrecorded`.
// Recording keeps what another window has changed meanwhile.
void trust_recall(Trust *trust, const Address *addressed, const AddressBook *book);
void trust_record(Trust *trust, AddressBook *book);

// Judges the key that a server has shown. One that passes becomes the known key; one that fails sets `mismatch`.
bool trust_check_key(Trust *trust, const Address *addressed, const char *fingerprint, CaVerdict ca_verdict,
                     Problem *problem);

// Whether a key is the known one, or may take its place. Nothing changes, and with no known key nothing passes.
bool trust_would_pass(const Trust *trust, const Address *addressed, const char *fingerprint, CaVerdict ca_verdict);

// Clears `mismatch`, for a player who stays away. To go on, see link_accept_key.
void trust_dismiss(Trust *trust);

// An empty token forgets the login. Nothing is kept for a server that has shown no key.
void trust_keep_token(Trust *trust, const char *token);

// The start of the problem that trust_check_key gives.
const char *key_mismatch_summary(KeyMismatch mismatch);
