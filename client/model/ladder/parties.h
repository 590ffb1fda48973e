// What the player can bring to a levelled battle. Each is known by its place: the ready-made parties come first, then
// the player's own party, and then their saved teams.
#pragma once

#include "client/model/ladder/ladder.h"
#include "client/text/sentence.h"

typedef enum PartySource { PARTY_READY_MADE, PARTY_OWN, PARTY_SAVED } PartySource;

// It borrows from the mirror.
typedef struct PartyOption {
    PartySource source;
    const char *name;
    SpeciesList team;
    const LoanView *loan;
    const TeamView *saved;
} PartyOption;

int party_option_count(const Client *client);

// A place that names nothing else, such as OWN_PARTY, is the player's own party.
PartyOption party_option(const Client *client, int party);

// How a ready-made party plays, or what else is worth knowing of this one.
Sentence party_advice(const PartyOption *option);

// The `borrow` and `team` of a call.
typedef struct Brought {
    const char *borrow;
    SpeciesList team;
} Brought;

// `format` is NULL for a battle without one. False, with a toast, for a saved team that has lost all its species.
bool party_bring(Client *client, int party, const FormatView *format, Brought *brought);
