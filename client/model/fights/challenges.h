// The challenges that are open to and from the player.
#pragma once

#include "client/model/client.h"

enum { CHALLENGERS_MAX = 8 }; // beyond this, the oldest is no longer shown

typedef struct Challenger {
    int64_t id; // a challenge that replaces this one has a new id
    char name[NAME_SIZE];
    MatchKind kind;
    char format[KEY_SIZE]; // empty if it has none
    char to[NAME_SIZE];
    char partner[NAME_SIZE]; // both are empty unless it is two against two
    char foe_partner[NAME_SIZE];
    bool is_double;
    bool is_levelled;
    bool is_private;
    bool is_rematch;
} Challenger;

// What has been said so far of the challenge that is being made.
typedef struct Doubling {
    char to[TYPED_BYTES_MAX + 1];
    char partner[TYPED_BYTES_MAX + 1]; // either may be empty, for the server to find
    char foe_partner[TYPED_BYTES_MAX + 1];
    bool is_double;
    bool is_pairs;
} Doubling;

typedef struct ChallengeMirror {
    Challenger received[CHALLENGERS_MAX]; // oldest first
    int received_count;
    Challenger accepted;        // until the server answers
    int64_t unsettled_until_ms; // see challenges_are_settled
    int64_t answering_id;       // of the one whose terms the player saw on beginning to answer
    char format[KEY_SIZE];      // of the one that is being made, while the player is asked for a party
    char sent_to[NAME_SIZE];    // empty when none is open
    int64_t agreed_id;          // of one of two against two that the player has sent or agreed to; or 0
    char agreed_from[NAME_SIZE];
    char awaited[3 * (NAME_SIZE + 5)]; // those who have yet to agree to it, in words
    Doubling doubling;
} ChallengeMirror;

static inline ChallengeMirror *client_challenges(const Client *client) {
    return client->states[CLIENT_FEATURE_challenges];
}

// Each of these sends a double battle if the mirror's `doubling` says so, and then clears that.
void challenges_send(Client *client, const char *name, MatchKind kind);

// At the ladder's level. `party` is as for party_option, and counts only in a battle.
void challenges_send_levelled(Client *client, const char *name, MatchKind kind, int party);
void challenges_send_in_format(Client *client, const char *name, const FormatView *format, int party);

// Asks the last opponent for another fight, or agrees if they have asked.
void challenges_rematch(Client *client);

// Whether that opponent has offered one, or the player has asked.
typedef enum Rematch { REMATCH_UNASKED, REMATCH_OFFERED, REMATCH_ASKED } Rematch;
Rematch challenges_rematch_state(const Client *client);
const Challenger *challenges_rematch_offer(const Client *client); // NULL unless it is REMATCH_OFFERED

// Takes back the player's challenge, or their agreement to one of two against two.
void challenges_withdraw(Client *client);

// Whose answer the player waits for, in words; empty if nobody's.
const char *challenges_awaited(const Client *client);

const Challenger *challenges_from(const Client *client, const char *name);

// False just after the oldest has given way to another, when a key may have been meant for the one that went.
bool challenges_are_settled(const Client *client);

// Notes which challenge the player is answering, before they are asked for a party.
void challenges_begin_answer(Client *client, int64_t id);

// Accepts the very challenge that the answer was begun for. The server refuses if it has been replaced meanwhile.
void challenges_accept(Client *client, const char *name, int party);

// Answers the oldest, if there is one; accepting is as above.
void challenges_answer(Client *client, bool accepts);
