#include "server/runtime/elsewhere.h"

#include "common/base/memory.h"
#include "server/runtime/commits.h"
#include "server/runtime/connections.h"
#include "server/runtime/moves.h"
#include "server/runtime/needs.h"
#include "server/runtime/relay.h"

#include "server/runtime/hail.h"
#include <utlist.h>

enum {
    ASKING_MS = 500, // for another server to send a player here
    YIELDING_MS = 300,
    LATELY_MS = 100,
};

typedef struct Wait {
    ConnectionId connection;
    ServerId silent;
    int64_t due_ms;
    struct Wait *prev, *next;
} Wait;

static Detour *detour_of(Call *call) {
    return answers_detour(call->runtime, &call->connection->answers);
}

static int64_t waited_ms(Call *call) {
    return call->runtime->now.monotonic_ms - detour_of(call)->since_ms;
}

void call_wait(Call *call, ServerId silent) {
    Wait *wait = NEW(Wait);
    *wait = (Wait){
        .connection = call->connection->id, .silent = silent, .due_ms = call->runtime->now.monotonic_ms + WAIT_GAP_MS};
    DL_APPEND(call->runtime->waits, wait);
    need_park(call->connection);
}

bool call_wait_at_most(Call *call, int most_ms) {
    bool may_wait = waited_ms(call) < most_ms;
    if (may_wait) {
        call_wait(call, 0);
    }
    return may_wait;
}

static bool wait_or_give_up(Call *call, ServerId silent) {
    if (waited_ms(call) < WAIT_MS_MAX) {
        call_wait(call, silent);
    } else {
        call_refuse(call, ERROR_STORAGE_UNAVAILABLE, "Another server of this world does not answer. Try again soon.");
    }
    return false;
}

// The analyzer cannot see that the list's head changes when that entry is deleted.
// NOLINTBEGIN(clang-analyzer-core.NullDereference,clang-analyzer-unix.Malloc)
static Wait *take_first(Runtime *runtime) {
    Wait *wait = runtime->waits;
    DL_DELETE(runtime->waits, wait);
    return wait;
}

// A login may be from the other server's own player, who has come here because it has just died.
static bool is_answering(Runtime *runtime, OtherServer *other, const Connection *connection, const Detour *detour) {
    return hail_is_answered(runtime, other, detour->since_ms - (connection->player ? LATELY_MS : 0));
}

static bool must_wait_on(Runtime *runtime, const Wait *wait, const Connection *connection) {
    OtherServer *other = servers_find(runtime, wait->silent);
    const Detour *detour = connection->answers.detour;
    if (!other || !detour || runtime->now.monotonic_ms - detour->since_ms >= WAIT_MS_MAX) {
        return false;
    }
    return (detour->relayed_to != 0 && detour->reply.length == 0) || !is_answering(runtime, other, connection, detour);
}

Connection *waits_take_due(Runtime *runtime) {
    while (waits_due_ms(runtime) <= runtime->now.monotonic_ms) {
        Wait *wait = take_first(runtime);
        Connection *connection = connections_find(runtime, wait->connection);
        if (connection && must_wait_on(runtime, wait, connection)) {
            wait->due_ms = runtime->now.monotonic_ms + WAIT_GAP_MS;
            DL_APPEND(runtime->waits, wait);
            continue;
        }
        free(wait);
        if (connection) {
            return connection;
        }
    }
    return NULL;
}

void waits_free(Runtime *runtime) {
    while (runtime->waits) {
        free(take_first(runtime));
    }
}
// NOLINTEND(clang-analyzer-core.NullDereference,clang-analyzer-unix.Malloc)

int64_t waits_due_ms(const Runtime *runtime) {
    return runtime->waits ? runtime->waits->due_ms : NEVER;
}

static const void *take_claim(StoreReader *reader) {
    Claimed claimed = reader_claim(reader, reader->job->bindings.number, CLAIM_TAKEN);
    return arena_copy(&reader->job->arena, &claimed, 1, sizeof claimed);
}

// The call may have gone meanwhile.
static void finish_claiming(Runtime *runtime, StoreJob *job) {
    ClaimKey key = job->bindings.number;
    const Claimed *claimed = job->findings;
    const Connection *connection = connections_find(runtime, job->waiter);
    Detour *detour = connection ? connection->answers.detour : NULL;
    bool is_taken = claimed->holder == runtime->servers->lease.id;
    if (is_taken && detour) {
        detour->claims[detour->claim_count++] = key;
        detour->refresh = 0;
    } else if (is_taken) {
        claims_release(runtime, key);
    } else {
        claims_give_up(runtime, key);
    }
    if (detour) {
        detour->must_wait = !is_taken;
    }
}

bool need_claim(Call *call, ClaimKey key) {
    Runtime *runtime = call->runtime;
    if (!servers_share_store(runtime)) {
        return true;
    }
    Detour *detour = detour_of(call);
    for (int i = 0; i < detour->claim_count; i++) {
        if (detour->claims[i] == key) {
            return true;
        }
    }
    if (detour->must_wait || claims_is_held(runtime, key)) {
        detour->must_wait = false;
        return wait_or_give_up(call, 0);
    }
    assert(detour->claim_count < CALL_CLAIMS_MAX);
    claims_hold(runtime, key); // from now, so that no other call here asks for it too
    StoreJob *job = store_job_create(JOB_INQUIRE);
    job->read = take_claim;
    job->bindings.number = key;
    job->finish = finish_claiming;
    job->waiter = call->connection->id;
    commits_inquire(runtime, job); // behind its last release
    need_park(call->connection);
    return false;
}

bool need_fresh(Call *call, const Shared *shared) {
    if (!servers_share_store(call->runtime)) {
        return true;
    }
    Detour *detour = detour_of(call);
    if (detour->refresh == 0) {
        detour->refresh = shared_refresh(call->runtime, shared);
    }
    return shared_is_fresh(call->runtime, shared, detour->refresh) || wait_or_give_up(call, 0);
}

// The connection stays parked until it is closed, so that none of its later calls runs here.
void call_send_to(Call *call, const OtherServer *to) {
    call_refuse(call, ERROR_MOVED, "This goes on at %s. Resume there, and send the call again.", to->row.address);
    call->address = server_address_for(call->runtime, &to->row, call->connection->is_secure);
    if (call->player) {
        moves_request(call->runtime, call->player->account.id, to->row.id);
        need_park(call->connection);
    }
}

// A move starts a turn's time afresh, so no call may move a fight that has a clock, not even a companion's.
static void move_caller(Call *call, const OtherServer *to) {
    if (call->player && moves_find_ties(call->runtime, call->player->account.id) == TIES_CLOCK) {
        call_refuse(call, ERROR_IN_FIGHT, "That is on another server, so it must wait until %s fight is over.",
                    call->player->is_pinned ? "your" : "your companion's");
    } else {
        call_send_to(call, to);
    }
}

// NULL while the call must wait for that server to be heard from, or to be gone.
static const OtherServer *need_server(Call *call, ServerId id) {
    OtherServer *other = servers_find(call->runtime, id);
    call->runtime->servers->wants_survey |= !other;
    return is_answering(call->runtime, other, call->connection, detour_of(call)) || wait_or_give_up(call, id) ? other
                                                                                                              : NULL;
}

bool need_steward(Call *call) {
    if (servers_is_steward(call->runtime)) {
        return true;
    }
    const OtherServer *steward = need_server(call, call->runtime->servers->steward);
    if (server_takes_players(steward)) {
        move_caller(call, steward);
    } else if (steward) {
        wait_or_give_up(call, 0); // it is about to resign
    }
    return false;
}

static void ask_for_player(Call *call, ServerId holder, bool insists) {
    Detour *detour = detour_of(call);
    if (detour->ask_again_ms <= call->runtime->now.monotonic_ms) {
        detour->ask_again_ms = call->runtime->now.monotonic_ms + ASKING_MS;
        moves_ask_for(call->runtime, detour->held_player, holder, insists);
    }
    wait_or_give_up(call, 0);
}

static bool would_rather_stay(Call *call) {
    return waited_ms(call) < ASKING_MS && moves_find_ties(call->runtime, call->player->account.id) != TIES_NONE;
}

// Two who have each just gone to the other's server would do so again, unless one of them stayed.
static bool should_yield(Call *call) {
    return call->player->account.id < detour_of(call)->held_player && waited_ms(call) < YIELDING_MS &&
           call->runtime->now.monotonic_ms - call->player->arrived_ms < ARRIVAL_MS && call->player->was_moved;
}

void call_follow_player(Call *call) {
    Detour *detour = detour_of(call);
    ServerId id = detour->holder;
    PeerKind peer = call->connection->peer.kind;
    detour->holder = 0;
    const OtherServer *holder = need_server(call, id);
    if (!holder) {
        return;
    }
    bool is_login = !call->player && peer != PEER_ADMIN;
    if (detour->is_partly_here || (is_login && (peer == PEER_UNIX || !server_takes_players(holder)))) {
        ask_for_player(call, id, true);
    } else if (peer == PEER_ADMIN) {
        relay_call(call, id);
        call_wait(call, id);
    } else if (call->player && (!server_takes_players(holder) || would_rather_stay(call))) {
        ask_for_player(call, id, false);
    } else if (call->player && should_yield(call)) {
        call_wait(call, 0);
    } else {
        move_caller(call, holder);
    }
}
