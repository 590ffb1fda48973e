// One player's profile, which is fetched again every so often while it is on show.
#pragma once

#include "client/model/client.h"

typedef struct ProfileMirror {
    char name[TYPED_BYTES_MAX + 1]; // as asked for
    int64_t opened_count;           // tells a late answer about someone else
    Stage came_from;
    bool has_view;
    Profile view;
    Arena arena;
    int64_t due_ms;
} ProfileMirror;

static inline ProfileMirror *client_profile(const Client *client) {
    return client->states[CLIENT_FEATURE_profile];
}

void profile_open(Client *client, const char *name);
void profile_close(Client *client);

// These act on the player whose profile is open.
void profile_relate(Client *client, Relation relation);
void profile_report(Client *client, const char *reason);
