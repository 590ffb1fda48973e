// Sends many calls at once, and reads the replies without decoding them, which would make the sender the slow party.
#pragma once

#include "tests/harness/outsider.h"

// Each is over TLS, from the address that the bystanders use too.
Outsider *greet_securely(const TestServer *server);
Outsider *log_in_securely(const TestServer *server, const char *name);

typedef struct Flood {
    const char *method;
    json_t *params;
    json_t *second_params; // if not NULL, every second call has these
    int count;
} Flood;

// Neither does anything once the server has hung up. The second returns how many of the calls were not refused.
void flood_send(Outsider *outsider, const Flood *flood);
int flood_await(Outsider *outsider, const Flood *flood);
