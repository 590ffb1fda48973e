// Makes and frees the Runtime of drive.h.
#include "common/base/memory.h"
#include "server/runtime/allowances.h"
#include "server/runtime/bus.h"
#include "server/runtime/commits.h"
#include "server/runtime/connections.h"
#include "server/runtime/drive.h"
#include "server/runtime/elsewhere.h"
#include "server/runtime/ids.h"
#include "server/runtime/line.h"
#include "server/runtime/log.h"
#include "server/runtime/moves.h"
#include "server/runtime/names.h"
#include "server/runtime/players.h"
#include "server/runtime/reads.h"
#include "server/runtime/relay.h"
#include "server/runtime/trusted_time.h"

#include <stdlib.h>
#include <string.h>

static void start_parts(Runtime *runtime, StoreReader *reader) {
    const FeatureList *features = runtime->features;
    runtime->addresses = NEW(Addresses);
    runtime->commits = NEW(Commits);
    runtime->commits->may_go_away = reader->store->lease.id != 0;
    runtime->connections = NEW(Connections);
    runtime->connections->empty_since_ms = runtime->now.monotonic_ms;
    runtime->jobs = NEW(Jobs);
    runtime->line = NEW(Line);
    runtime->log = NEW(Log);
    runtime->reads = NEW(Reads);
    runtime->sending = NEW(Sending);
    runtime->bus = NEW(Bus);
    runtime->servers = NEW(Servers);
    runtime->servers->lease = reader->store->lease;
    runtime->servers->stewardship = servers_share_store(runtime) ? STEWARD_ELSEWHERE : STEWARD_HERE;
    claims_start(runtime);
    moves_start(runtime);
    players_start(runtime);
    ids_start(runtime, reader);
    names_start(runtime, reader);
    trusted_time_start(runtime, reader);
    for (int i = 0; i < features->count; i++) {
        runtime->states[i] = features->rows[i]->state_size > 0 ? NEW_ARRAY(char, features->rows[i]->state_size) : NULL;
    }
    shared_start(runtime, reader);
    RUN_HOOK(features, start, runtime, reader);
}

// A damaged row that belongs to no one account stops the start, since there is no account to set aside.
static bool check_reading(const StoreJob *job, Problem *problem) {
    const Damage *damage = job->damage;
    while (damage && damage->owner != 0) {
        damage = damage->next;
    }
    return (job->outcome == STORE_OK || FAIL(problem, "%s", job->problem.text)) &&
           (!damage || FAIL(problem, "The database is damaged: %s", damage->problem.text));
}

Runtime *runtime_create(const RuntimeSetup *setup, Store *store, Now now, Problem *problem) {
    Runtime *runtime = NEW(Runtime);
    *runtime = (Runtime){.content = setup->content,
                         .settings = setup->settings,
                         .now = now,
                         .started_ms = now.monotonic_ms,
                         .own_user = setup->own_user,
                         .keeps_expired = setup->keeps_expired,
                         .rng = setup->game_rng,
                         .features = setup->features};
    memcpy(runtime->secret_seed, setup->secret_seed, sizeof runtime->secret_seed);
    StoreJob *job = store_job_create(JOB_INQUIRE);
    start_parts(runtime, &(StoreReader){store, job});
    if (!check_reading(job, problem)) {
        runtime_free(runtime);
        runtime = NULL;
    }
    store_job_free(job);
    return runtime;
}

void runtime_free(Runtime *runtime) {
    if (!runtime) {
        return;
    }
    while (runtime->connections->by_id) {
        connection_free(runtime, runtime->connections->by_id);
    }
    players_free(runtime);
    RUN_HOOK(runtime->features, stop, runtime);
    for (int i = 0; i < runtime->features->count; i++) {
        free(runtime->states[i]);
    }
    commits_free(runtime->commits);
    jobs_free(runtime->jobs);
    reads_free(runtime->reads);
    bus_free(runtime->bus);
    claims_free(runtime);
    moves_free(runtime);
    relay_free(runtime);
    shared_free(runtime);
    waits_free(runtime);
    names_free(runtime);
    allowances_free(runtime);
    addresses_free(runtime->addresses);
    buffer_free(&runtime->log->lines);
    free(runtime->addresses);
    free(runtime->connections);
    free(runtime->ids);
    free(runtime->line);
    free(runtime->log);
    free(runtime->sending);
    free(runtime->servers);
    free(runtime->trusted_time);
    unpacker_free(&runtime->unpacker);
    arena_free(&runtime->scratch);
    buffer_free(&runtime->encoded);
    free(runtime);
}
