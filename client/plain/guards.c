// News of the player's guards.
#include "client/model/guards/guards.h"
#include "client/plain/stages.h"

static bool read_out_digest(Plain *plain) {
    const GuardDigest *digest = client_guard_digest(plain->client);
    for (int i = 0; i < digest->report_count; i++) {
        tell(plain, "%s", word_guard_report(&digest->reports[i]).text);
    }
    guards_close_digest(plain->client);
    return true;
}

const PlainStage plain_digest = {.read_out = read_out_digest};
