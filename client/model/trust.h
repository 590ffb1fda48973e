// Whether the server that answered is the one that was meant. It is settled on each connection before a byte is sent.
//
// A fingerprint in the address decides alone. Otherwise the key must be the remembered one, or both must be vouched
// for by a certificate authority. A server that was never met is taken at its word, and remembered.
#pragma once

#include "client/model/address_book.h"
#include "client/model/calls.h"

enum { RECENT_MAX = 3 };

#define NOTICE_OF_EXPIRY "This server's certificate has expired. Ask its host to renew it."

typedef enum Doubt {
    DOUBT_NONE,
    DOUBT_NOT_AS_ADDRESSED,
    DOUBT_CHANGED,
    DOUBT_NO_LONGER_VOUCHED,
    DOUBT_EXPIRED,      // as the last, and only because its certificate has run out
    DOUBT_BOOK_DAMAGED, // so nobody can say whether it was met before
} Doubt;

// About the link's target, from link_open until the next. It outlasts the link's closing.
typedef struct Trust {
    KnownServer recalled;  // as the book last had it
    KnownServer known;     // as it is now; without a fingerprint until it has been met
    bool is_unrecorded;    // the I/O layer should call trust_record
    bool is_first_meeting; // and the address had no fingerprint, so the key was taken at its word
    Vouching vouching;     // at the latest connection
    Problem damage;        // the book's
    Doubt doubt;           // why the link was closed, if that is why
    char expected[FINGERPRINT_SIZE];
    char offered[FINGERPRINT_SIZE];
} Trust;

// For the title. They carry no secret, and no fingerprint: a key that is only remembered is not the player's word.
typedef struct Recents {
    Address addresses[RECENT_MAX];
    int count;
} Recents;

// For an I/O layer that keeps a book: before a link's first dial, and on a freshly read book when `is_unrecorded`.
// Recording keeps what another window has changed meanwhile.
void trust_recall(Client *client, const AddressBook *book);
void trust_record(Client *client, AddressBook *book);
void trust_list_recents(Client *client, const AddressBook *book);

// For the I/O layer, in place of link_on_connected. It greets the server, or closes the link in doubt.
void trust_on_secured(Client *client, const char *fingerprint, Vouching vouching);

// Answers a doubt: joins again, expecting the key that was offered.
void trust_accept(Client *client);
void trust_dismiss(Client *client);

// An empty token forgets the login. Nothing is kept for a server that has shown no key.
void trust_keep_token(Client *client, const char *token);

// The join secret that this server may be sent, or NULL. One that is kept, or forgotten by being empty, is recorded.
const char *trust_join_secret(const Client *client);
void trust_keep_join_secret(Client *client, const char *secret);

const char *doubt_summary(Doubt doubt);
