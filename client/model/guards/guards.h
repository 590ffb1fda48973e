// The guards at beacons: leaving or challenging one, and the news of the player's own.
#pragma once

#include "client/model/client.h"
#include "client/text/sentence.h"

enum { NEWS_KEPT_MAX = 12 }; // beyond this, the oldest is dropped

typedef struct GuardReport {
    GuardNews kind;
    int64_t held_s;
    char region[NAME_SIZE];
    char challenger[NAME_SIZE];
} GuardReport;

typedef struct GuardDigest {
    GuardReport reports[NEWS_KEPT_MAX]; // not yet seen
    int report_count;
} GuardDigest;

static inline GuardDigest *client_guard_digest(const Client *client) {
    return client->states[CLIENT_FEATURE_guards];
}

// At the beacon under the journal's cursor: challenges its guard, or leaves one if it has none.
void guards_post_or_challenge(Client *client);

Sentence word_guard_report(const GuardReport *report);
void guards_close_digest(Client *client);
