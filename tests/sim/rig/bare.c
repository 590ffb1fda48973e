#include "tests/sim/rig/bare.h"

#include "proto/rpc.h"
#include "server/features.h"

#include <sodium.h>

static Now now_of(const Bare *bare) {
    return (Now){.monotonic_ms = bare->now_ms, .wall_s = 1800000000 + bare->now_ms / 1000 + bare->clock_error_s};
}

static void start(Bare *bare, RuntimeSetup setup, RegistrationPolicy policy) {
    setup.content = test_content();
    setup.settings = settings_default();
    setup.settings.hash_memory_kib = 8;
    setup.settings.registration = policy;
    setup.game_rng = rng_from_seed(1);
    setup.features = &all_features;
    bare->server = runtime_create(&setup, bare->store, now_of(bare), &(Problem){""});
    assert_non_null(bare->server);
}

Bare *bare_create(Registration registration) {
    static const RegistrationPolicy policies[] = {POLICY_OPEN, POLICY_INVITE, POLICY_CLOSED};
    Bare *bare = NEW(Bare);
    RuntimeSetup setup = {0};
    assert_true(sodium_init() >= 0);
    bare->store = sqlite_store_open(":memory:", test_content(), &(Problem){""});
    assert_non_null(bare->store);
    start(bare, setup, policies[registration]);
    return bare;
}

void bare_restart(Bare *bare, int64_t own_user) {
    RuntimeSetup setup = {.own_user = own_user};
    runtime_free(bare->server);
    start(bare, setup, settings_default().registration);
}

void bare_free(Bare *bare) {
    runtime_free(bare->server);
    store_close(bare->store);
    for (int id = 0; id < VISITS_MAX; id++) {
        buffer_free(&bare->heard[id]);
    }
    free(bare);
    json_forget_all();
}

static ConnectionId hash(Bare *bare) {
    PasswordJob *job = runtime_take_password_job(bare->server);
    if (!job) {
        return 0;
    }
    ConnectionId waiter = job->waiter;
    password_job_run(job);
    runtime_finish_password_job(bare->server, job, now_of(bare));
    return waiter;
}

static bool run_job(Bare *bare) {
    StoreJob *job = runtime_take_store_job(bare->server);
    if (job) {
        store_run(bare->store, job);
        runtime_finish_store_job(bare->server, job, now_of(bare));
    }
    return job != NULL;
}

static void settle(Bare *bare) {
    for (;;) {
        runtime_advance(bare->server, now_of(bare));
        for (Output output; runtime_take_output(bare->server, &output);) {
            buffer_append(&bare->heard[output.connection], output.bytes);
        }
        if ((bare->holds_jobs || !run_job(bare)) && (bare->holds_passwords || hash(bare) == 0) &&
            !runtime_is_busy(bare->server)) {
            return;
        }
    }
}

ConnectionId bare_accept(Bare *bare, const Peer *peer) {
    ConnectionId id = ++bare->last_id;
    assert_true(id < VISITS_MAX);
    runtime_accept(bare->server, id, peer, now_of(bare));
    runtime_note_secure(bare->server, id);
    settle(bare);
    return id;
}

void bare_send(Bare *bare, ConnectionId id, Bytes bytes) {
    if (bytes.length > 0) {
        runtime_receive(bare->server, id, bytes, now_of(bare));
    }
    settle(bare);
}

ConnectionId bare_visit(Bare *bare, const Peer *peer) {
    ConnectionId id = bare_accept(bare, peer);
    if (bare->heard[id].length == 0) {
        assert_fits(bare_call(bare, id, REQUEST(hello, {.protocol = PROTOCOL_VERSION})),
                    "[1,1,'*',{'name':'Lanternwild'}]");
    }
    return id;
}

void bare_leave(Bare *bare, ConnectionId id) {
    runtime_hang_up(bare->server, id, now_of(bare));
    settle(bare);
}

json_t *bare_heard(Bare *bare, ConnectionId id) {
    json_t *last = NULL;
    while (bare->heard[id].length > 0) {
        last = json_take_msgpack(&bare->heard[id]);
        assert_non_null(last);
    }
    return last;
}

json_t *bare_call(Bare *bare, ConnectionId id, const Request *request) {
    Buffer frame = {0};
    bare->heard[id].length = 0;
    rpc_write_request(&frame, 1, request, NULL);
    bare_send(bare, id, buffer_bytes(&frame));
    buffer_free(&frame);
    return bare_heard(bare, id);
}

ConnectionId bare_hash_one(Bare *bare) {
    ConnectionId waiter = hash(bare);
    settle(bare);
    return waiter;
}

void bare_order(Bare *bare, const Request *request) {
    ConnectionId admin = bare_visit(bare, &(Peer){.kind = PEER_ADMIN});
    assert_fits(bare_call(bare, admin, request), "[1,1,'*',{'message':'*'}]");
    bare_leave(bare, admin);
}
