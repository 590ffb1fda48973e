// Where a link may dial in a world of several servers, and in what order. The addresses are a server's word, so how
// each is reached and checked follows from the connection that it came by, and never from the address.
#pragma once

#include "client/session/target.h"
#include "proto/messages.h"

// One server of the world. Zeroed, it is the link's target, however that is reached.
typedef struct Venue {
    bool is_elsewhere;
    Address address; // never with a secret; with a fingerprint only if the target has no key to go by
    bool is_plain;   // and so on loopback
} Venue;

// Zeroed, it knows only the target.
typedef struct Venues {
    Venue current; // being dialled, or connected
    Venue settled; // the last to take the player
    Venue sender;  // the one that pointed to `current`, if `has_sender`
    bool has_sender;
    Venue listed[SERVER_LIST_MAX];
    int listed_count;
    int first_listed; // drawn, so that a dead server's players spread over the rest
    int turn;         // how many have been tried since settling
    int seeks_left;   // at a start, dials still to make if this one fails
    bool are_several; // some server has named another
} Venues;

// Reads an address that the current server gave. Only a server on this machine, reached without TLS, can point to
// another that is reached so. False for anything but a host and a port.
bool venue_read(const Venues *venues, const Target *target, const char *text, Venue *venue);

// Keeps those addresses of a server.list that can be read, in place of the last.
void venues_list(Venues *venues, const Target *target, const ServerList *list, Rng *rng);

// The current server has pointed to another; has taken the player; or has failed, so that the next must be tried.
void venues_follow(Venues *venues, const Venue *venue);
void venues_settle(Venues *venues);
void venues_pass_on(Venues *venues);

// What to dial for the current server.
Target venues_target(const Venues *venues, const Target *target);
