#include "tests/fuzz/rig/theatre.h"

#include "proto/rpc.h"
#include "tests/fuzz/tape/tape.h"
#include "tests/stored/stored.h"
#include "tests/support/test.h"

#include <sodium.h>

static Now now_of(const Theatre *theatre) {
    return (Now){theatre->now_ms, 1800000000 + theatre->now_ms / 1000};
}

static bool do_a_job(Theatre *theatre) {
    StoreJob *job = runtime_take_store_job(theatre->server);
    if (job) {
        job->outcome = theatre->is_full && job->kind == JOB_COMMIT ? STORE_FULL : STORE_OK;
        if (theatre->store && job->outcome == STORE_OK) {
            store_run(theatre->store, job);
        }
        runtime_finish_store_job(theatre->server, job, now_of(theatre));
    }
    PasswordJob *password = runtime_take_password_job(theatre->server);
    if (password) {
        password_job_run(password);
        runtime_finish_password_job(theatre->server, password, now_of(theatre));
    }
    IoRequest *request = runtime_take_io_request(theatre->server);
    if (request) {
        request->succeeded = true;
        runtime_finish_io_request(theatre->server, request, now_of(theatre));
    }
    return job || password || request;
}

void theatre_wait(Theatre *theatre, int64_t span_ms) {
    theatre->now_ms += span_ms;
    do {
        runtime_advance(theatre->server, now_of(theatre));
        DEMAND(!runtime_failure(theatre->server), runtime_failure(theatre->server));
        for (Output output; runtime_take_output(theatre->server, &output);) {
            for (Booth booth = 0; booth < BOOTH_COUNT; booth++) {
                buffer_append(&theatre->heard[booth],
                              theatre->ids[booth] == output.connection ? output.bytes : (Bytes){0});
            }
        }
        runtime_take_log(theatre->server);
    } while (do_a_job(theatre) || runtime_is_busy(theatre->server));
}

void theatre_send(Theatre *theatre, Booth booth, Bytes bytes) {
    runtime_receive(theatre->server, theatre->ids[booth], bytes, now_of(theatre));
    theatre_wait(theatre, 0);
}

void theatre_call(Theatre *theatre, Booth booth, const Request *request, const char *op) {
    Buffer frame = {0};
    rpc_write_request(&frame, request->method, request, op);
    theatre_send(theatre, booth, buffer_bytes(&frame));
    buffer_free(&frame);
}

void theatre_redial(Theatre *theatre, Booth booth) {
    Peer peer = {.kind = booth == BOOTH_ADMIN ? PEER_ADMIN : PEER_UNIX,
                 .address = "unix",
                 .unix_user = booth,
                 .unix_name = "Di"};
    runtime_hang_up(theatre->server, theatre->ids[booth], now_of(theatre));
    theatre->ids[booth] = ++theatre->last_id;
    theatre->heard[booth].length = 0;
    runtime_accept(theatre->server, theatre->last_id, &peer, now_of(theatre));
    theatre_wait(theatre, 0);
}

void theatre_log_in(Theatre *theatre, Booth booth) {
    static const char *const names[BOOTH_COUNT] = {"Ana", "Bo", "Cy"};
    theatre_call(theatre, booth, REQUEST(hello, {.protocol = PROTOCOL_VERSION}), NULL);
    theatre_call(theatre, booth, REQUEST(account_local, {.name = names[booth]}), NULL);
    theatre_call(theatre, booth,
                 REQUEST(trainer_create, {.starter = (Starter)(booth % STARTER_COUNT), .rival = "Moth"}), NULL);
}

void theatre_open(Theatre *theatre, bool has_store, bool has_limits) {
    RuntimeSetup setup = {.features = &all_features,
                          .content = test_content(),
                          .settings = settings_default(),
                          .game_rng = rng_from_seed(1)};
    Problem problem = {"libsodium did not start"};
    setup.settings.hash_memory_kib = 8;
    setup.settings.limits_enabled = has_limits;
    *theatre = (Theatre){.now_ms = 1000};
    DEMAND(sodium_init() >= 0 &&
               (!has_store || (theatre->store = sqlite_store_open(":memory:", setup.content, &problem))),
           problem.text);
    theatre->server = runtime_create(&setup, has_store ? theatre->store : empty_store(), now_of(theatre), &problem);
    for (Booth booth = 0; booth < BOOTH_COUNT; booth++) {
        theatre_redial(theatre, booth);
        if (booth <= BOOTH_CY) {
            theatre_log_in(theatre, booth);
        }
    }
}

void theatre_close(Theatre *theatre) {
    runtime_free(theatre->server);
    store_close(theatre->store);
    for (Booth booth = 0; booth < BOOTH_COUNT; booth++) {
        buffer_free(&theatre->heard[booth]);
    }
}
