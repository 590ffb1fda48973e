// The servers that a player has met, most recent first, and the text in which they are kept:
//
//     lanternwild servers 3
//     HOST:PORT[/SECRET]#FINGERPRINT pinned|vouched [others=HOST:PORT,...] [TOKEN]
//
// Format 2 has no others, and is written whenever it will do. Format 1 has no secrets either.
// Blank lines, # comments, indents, CRLF and a byte order mark are all read past.
#pragma once

#include "common/base/buffer.h"
#include "proto/address.h"
#include "proto/messages.h"

enum {
    BOOK_SERVERS_MAX = 256, // after which the one that was joined longest ago is dropped
    BOOK_BYTES_MAX = 256 * 1024,
    RECENT_MAX = 3,
    OTHERS_SIZE = 400, // which keeps a full book within its bytes
};

typedef struct KnownServer {
    Address address; // with the fingerprint of its key, and any join secret that may be sent to it
    bool is_vouched; // by a certificate authority, which may then vouch for a new key
    char token[TYPED_BYTES_MAX + 1];
    char others[OTHERS_SIZE]; // more servers of its world, with commas between, for a start while it is down
} KnownServer;

typedef struct AddressBook {
    KnownServer servers[BOOK_SERVERS_MAX];
    int count;
    Problem damage; // empty, or why some of it could not be read; such a book must not be written back
} AddressBook;

// The servers that were joined last. They carry no secret, and no fingerprint, so that joining one is checked against
// the book and not as if the player had typed its key.
typedef struct Recents {
    Address addresses[RECENT_MAX];
    int count;
} Recents;

// Adds every line that is sound to a zeroed book.
void address_book_parse(AddressBook *book, Bytes text);
void address_book_format(const AddressBook *book, Buffer *text);

// Does nothing if there is no room, or if the address could not be read back.
void known_server_add_other(KnownServer *server, const Address *other);

// By host and port. NULL if it is not there.
const KnownServer *address_book_find(const AddressBook *book, const Address *address);

Recents address_book_recents(const AddressBook *book);

// Puts the server first, in place of any older entry. `server` must not point into the book.
void address_book_put(AddressBook *book, const KnownServer *server);
