// A story bot's part in a company: it finds its friend, waits for them before a fight, and joins theirs.
#pragma once

#include "client/model/client.h"

enum { FELLOWSHIP_SEARCH_S = 120 };

// Zero it to begin.
typedef struct Fellowship {
    int64_t sought_since_ms; // or 0
    int64_t asks_again_ms;
    int64_t waiting_since_ms; // or 0
    int64_t answered;         // the last gathering
    bool has_met;
} Fellowship;

typedef enum Meeting { MEETING_DONE, MEETING_AWAITED, MEETING_MISSED } Meeting;

// Invites the friend, or accepts their invitation, until it has been in a company once.
Meeting fellowship_meet(Fellowship *fellowship, Client *client, const char *friend);

// Agrees to any gathering that it is asked to. True while it must stand still for one.
bool fellowship_heed_gathering(Fellowship *fellowship, Client *client);

// Whether to put off a fight, because a member is elsewhere or busy. It never waits long.
bool fellowship_should_wait(Fellowship *fellowship, const Client *client);
