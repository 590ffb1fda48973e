// A server at the default limits, with ten times the usual data, players who idle, and bystanders.
#pragma once

#include "tests/bench/abuse/bystander.h"
#include "tests/bench/abuse/scripts.h"
#include "tests/bench/bench.h"

enum { WAIT_TARGET_MS = 20, ONE_ADDRESS_CROWD = 90, IDLERS = 200 };

// Keepers, by number. After the bystanders come these, and then each cast's players.
enum {
    VETERAN = BYSTANDERS,
    FIRST_IDLER,
    FIRST_OF_CROWD = FIRST_IDLER + IDLERS,
    FIRST_OF_CASTS = FIRST_OF_CROWD + ONE_ADDRESS_CROWD
};

typedef struct Venue {
    TestServer *server;
    Bystander *bystander;
    Outsider *host;
    Outsider *idlers[IDLERS]; // the first is a moderator
    int replay;
} Venue;

// Each cast is stocked at its site.
Venue venue_open(const Plan *plan, const Site casts[], int cast_count);
void venue_close(Venue *venue);

// What a script may refer to (scripts.h), but for the token.
json_t *venue_values(const Venue *venue, int cast, Site site);
const char *cast_name(int cast, Actor actor);

// Throws away what the idlers have been sent.
void venue_tidy(const Venue *venue);

// The work of all calls so far, as the server counts it.
double venue_counted_us(const Venue *venue);

// The rows of docs/performance.md that are not about one method.
void try_named_abuses(const Venue *venue, int cast);
void try_full_disk(void);
