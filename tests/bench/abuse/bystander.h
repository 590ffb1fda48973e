// Players in a process of their own who ping and save on a schedule, over TLS, and time the replies.
#pragma once

#include "tests/harness/outsider.h"

enum { BYSTANDERS = 4 }; // they take turns, so that each stays within its allowance

typedef struct Felt {
    double ping_ms; // at p99
    double save_ms;
} Felt;

typedef struct Bystander Bystander;

// They are the keepers with the first numbers.
Bystander *bystander_start(const TestServer *server);
void bystander_free(Bystander *bystander);

// They are silent except between these two.
void bystander_begin(const Bystander *bystander);
Felt bystander_end(const Bystander *bystander);
