// Peers that stop sending, against a disk and a password thread that the test holds up.
#include "server/runtime/drive.h"
#include "tests/stored/stored.h"

#include "server/runtime/connections.h"
#include "tests/harness/json.h"

#define HELLO "[0,1,'hello',[{'protocol':1}]]"
#define ENTER(method) "[0,2,'account." method "',[{'name':'Ana','password':'secret'}]]"

static const Now start = {0};

static Runtime *create(void) {
    RuntimeSetup setup = {.features = &all_features, .content = test_content(), .settings = settings_default()};
    setup.settings.hash_memory_kib = 8;
    setup.settings.limits_enabled = false;
    return runtime_create(&setup, empty_store(), start, &(Problem){""});
}

static void say(Runtime *runtime, ConnectionId id, json_t *frame) {
    Buffer bytes = {0};
    json_to_msgpack(frame, &bytes);
    runtime_receive(runtime, id, buffer_bytes(&bytes), start);
    buffer_free(&bytes);
}

static void enter(Runtime *runtime, ConnectionId id, json_t *frame) {
    runtime_accept(runtime, id, &(Peer){.kind = PEER_LOOPBACK, .address = "127.0.0.1"}, start);
    say(runtime, id, json_of(HELLO));
    say(runtime, id, frame);
}

// The frames that are released to one connection, with 'end' after a final output.
static json_t *hear(Runtime *runtime, ConnectionId id, int64_t at_ms) {
    json_t *frames = json_of("[]");
    runtime_advance(runtime, (Now){.monotonic_ms = at_ms});
    for (Output output; runtime_take_output(runtime, &output);) {
        Buffer bytes = {0};
        buffer_append(&bytes, output.connection == id ? output.bytes : (Bytes){0});
        for (json_t *frame = NULL; (frame = json_take_msgpack(&bytes));) {
            json_array_append(frames, frame);
        }
        if (output.connection == id && output.is_final) {
            json_array_append(frames, json_of("'end'"));
        }
        buffer_free(&bytes);
    }
    return frames;
}

// An untouched job is a load that found nothing, or a commit that worked.
static void finish_store_job(Runtime *runtime) {
    runtime_finish_store_job(runtime, runtime_take_store_job(runtime), start);
}

static void finish_password_job(Runtime *runtime) {
    PasswordJob *job = runtime_take_password_job(runtime);
    password_job_run(job);
    runtime_finish_password_job(runtime, job, start);
}

// Ana is logged in on connection 1, and her reply waits for a commit.
static Runtime *create_with_ana(void) {
    Runtime *runtime = create();
    enter(runtime, 1, json_of(ENTER("register")));
    assert_fits(hear(runtime, 1, 0), "[[1,1,'*','*']]");
    finish_store_job(runtime); // the account alone
    finish_store_job(runtime);
    finish_password_job(runtime);
    finish_store_job(runtime); // the name is looked up again
    assert_fits(hear(runtime, 1, 0), "[]");
    return runtime;
}

TEST(the_player_is_logged_out_before_the_held_replies_go) {
    Runtime *runtime = create_with_ana();
    assert_true(runtime_end_input(runtime, 1, start));
    runtime_accept(runtime, 2, &(Peer){.kind = PEER_ADMIN}, start);
    say(runtime, 2, json_of("[0,1,'admin.status',[]]"));
    assert_fits(hear(runtime, 2, 0), "[[1,1,'*',{'online':0}]]");
    json_t *frames = NULL;
    for (int64_t at_ms = 100; json_array_size(frames) == 0; at_ms += 100) {
        finish_store_job(runtime);
        frames = hear(runtime, 1, at_ms);
    }
    assert_fits(frames, "[[1,2,'*',{'name':'Ana'}],'end']");
    runtime_free(runtime);
}

static void expect_given_up_on(Runtime *runtime) {
    assert_true(runtime_end_input(runtime, 1, start));
    assert_fits(hear(runtime, 1, HALF_CLOSED_MS - 1), "[]");
    assert_int_equal(runtime_advance(runtime, (Now){.monotonic_ms = HALF_CLOSED_MS - 1}), HALF_CLOSED_MS);
    assert_fits(hear(runtime, 1, HALF_CLOSED_MS), "[[2,'session.closed',[{'reason':'too_slow'}]],'end']");
    runtime_free(runtime);
}

TEST(a_reply_that_the_disk_never_commits_is_not_sent_or_awaited_for_ever) {
    expect_given_up_on(create_with_ana());
}

TEST(a_call_that_stays_parked_is_not_awaited_for_ever) {
    Runtime *runtime = create();
    enter(runtime, 1, json_of(ENTER("register")));
    hear(runtime, 1, 0);
    expect_given_up_on(runtime);
}

TEST(a_login_does_not_displace_a_connection_that_was_made_while_it_waited) {
    Runtime *runtime = create_with_ana();
    finish_store_job(runtime);
    const char *token = text_at(hear(runtime, 1, 0), "0.3.token");
    enter(runtime, 2, json_of(ENTER("login")));
    enter(runtime, 3, json_of("[0,2,'account.resume',[{'token':'%s'}]]", token));
    finish_password_job(runtime);
    assert_fits(hear(runtime, 2, 0), "[[1,1,'*','*'],[1,2,{'code':'superseded'},'*']]");
    runtime_free(runtime);
}

RUN_TESTS(cmocka_unit_test(the_player_is_logged_out_before_the_held_replies_go),
          cmocka_unit_test(a_reply_that_the_disk_never_commits_is_not_sent_or_awaited_for_ever),
          cmocka_unit_test(a_call_that_stays_parked_is_not_awaited_for_ever),
          cmocka_unit_test(a_login_does_not_displace_a_connection_that_was_made_while_it_waited))
