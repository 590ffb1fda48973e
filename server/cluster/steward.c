// Whichever server first finds the steward's claim free takes it. It then reads afresh all that a steward writes, and
// only then begins.
#include "server/cluster/state.h"
#include "server/runtime/claims.h"
#include "server/runtime/log.h"

// Players must come to the steward, so a server that takes none has the office only while no other takes any.
static bool is_fit(const Runtime *runtime) {
    const Servers *servers = runtime->servers;
    bool takes_players = servers->own.address[0] != '\0' && !servers->is_draining;
    return !runtime->keeps_expired && !runtime->is_stopping && (takes_players || !servers_find_emptiest(runtime));
}

bool steward_may_take(const Runtime *runtime) {
    return runtime->servers->stewardship == STEWARD_ELSEWHERE && is_fit(runtime);
}

ServerId steward_read(StoreReader *reader, bool may_take) {
    static const RecordQuery held = {&Claim_record, "id = ?1 AND server IN (SELECT id FROM servers)", NULL};
    ClaimKey key = claim_key(CLAIM_DUTY, DUTY_STEWARD);
    const Claim *claim = reader_one(reader, &held, (Bindings){.number = key});
    if (claim) {
        return claim->server;
    }
    return may_take ? reader_claim(reader, key, CLAIM_TAKEN).holder : 0;
}

// `was_offered` is false for a survey that began before a resignation, and so may still show this server.
void steward_note(Runtime *runtime, ServerId steward, bool was_offered) {
    Servers *servers = runtime->servers;
    servers->steward = steward;
    if (steward == servers->lease.id && was_offered) {
        servers->stewardship = STEWARD_READING;
        cluster_of(runtime)->stewards_refresh = shared_refresh(runtime, NULL);
    }
    if (!is_fit(runtime)) {
        steward_resign(runtime);
    }
}

void steward_note_refresh(Runtime *runtime, const Shared *shared) {
    Servers *servers = runtime->servers;
    if (servers->stewardship == STEWARD_READING &&
        shared_is_fresh(runtime, NULL, cluster_of(runtime)->stewards_refresh)) {
        servers->stewardship = STEWARD_HERE;
        servers->wants_survey = true; // for its letters
        log_line(runtime, "This server is now the world's steward.");
        RUN_HOOK(runtime->features, stewardship_changed, runtime);
    }
}

void steward_resign(Runtime *runtime) {
    Servers *servers = runtime->servers;
    if (servers->stewardship != STEWARD_ELSEWHERE) {
        servers->stewardship = STEWARD_ELSEWHERE;
        servers->steward = 0;
        claims_release(runtime, claim_key(CLAIM_DUTY, DUTY_STEWARD));
        RUN_HOOK(runtime->features, stewardship_changed, runtime);
    }
}
