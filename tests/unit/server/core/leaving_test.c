// Peers that stop sending, against a disk and a password thread that the test holds up.
#include "server/core/server.h"

#include "server/core/connections.h"
#include "tests/harness/json.h"

#define HELLO "[0,1,'hello',[{'protocol':1}]]"
#define ENTER(method) "[0,2,'account." method "',[{'name':'Ana','password':'secret'}]]"

static const Now start = {0};

static Server *create(void) {
    ServerSetup setup = {.content = test_content(), .settings = settings_default()};
    setup.settings.hash_memory_kib = 8;
    setup.settings.limits_enabled = false;
    return server_create(&setup, start);
}

static void say(Server *server, ConnectionId id, json_t *frame) {
    Buffer bytes = {0};
    json_to_msgpack(frame, &bytes);
    server_receive(server, id, buffer_bytes(&bytes), start);
    buffer_free(&bytes);
}

static void enter(Server *server, ConnectionId id, json_t *frame) {
    server_accept(server, id, &(Peer){.kind = PEER_LOOPBACK, .address = "127.0.0.1"}, start);
    say(server, id, json_of(HELLO));
    say(server, id, frame);
}

// The frames that are released to one connection, with 'end' after a final output.
static json_t *hear(Server *server, ConnectionId id, int64_t at_ms) {
    json_t *frames = json_of("[]");
    server_advance(server, (Now){.monotonic_ms = at_ms});
    for (Output output; server_take_output(server, &output);) {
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
static void finish_store_job(Server *server) {
    server_finish_store_job(server, server_take_store_job(server), start);
}

static void finish_password_job(Server *server) {
    PasswordJob *job = server_take_password_job(server);
    password_job_run(job);
    server_finish_password_job(server, job, start);
}

// Ana is logged in on connection 1, and her reply waits for a commit.
static Server *create_with_ana(void) {
    Server *server = create();
    enter(server, 1, json_of(ENTER("register")));
    assert_fits(hear(server, 1, 0), "[[1,1,'*','*']]");
    finish_store_job(server);
    finish_password_job(server);
    finish_store_job(server); // the name is looked up again
    assert_fits(hear(server, 1, 0), "[]");
    return server;
}

TEST(the_player_is_logged_out_before_the_held_replies_go) {
    Server *server = create_with_ana();
    assert_true(server_end_input(server, 1, start));
    server_accept(server, 2, &(Peer){.kind = PEER_ADMIN}, start);
    say(server, 2, json_of("[0,1,'admin.status',[]]"));
    assert_fits(hear(server, 2, 0), "[[1,1,'*',{'online':0}]]");
    json_t *frames = NULL;
    for (int64_t at_ms = 100; json_array_size(frames) == 0; at_ms += 100) {
        finish_store_job(server);
        frames = hear(server, 1, at_ms);
    }
    assert_fits(frames, "[[1,2,'*',{'name':'Ana'}],'end']");
    server_free(server);
}

static void expect_given_up_on(Server *server) {
    assert_true(server_end_input(server, 1, start));
    assert_fits(hear(server, 1, LEAVING_MS - 1), "[]");
    assert_int_equal(server_advance(server, (Now){.monotonic_ms = LEAVING_MS - 1}), LEAVING_MS);
    assert_fits(hear(server, 1, LEAVING_MS), "[[2,'session.closed',[{'reason':'too_slow'}]],'end']");
    server_free(server);
}

TEST(a_reply_that_the_disk_never_commits_is_not_sent_or_awaited_for_ever) {
    expect_given_up_on(create_with_ana());
}

TEST(a_call_that_stays_parked_is_not_awaited_for_ever) {
    Server *server = create();
    enter(server, 1, json_of(ENTER("register")));
    hear(server, 1, 0);
    expect_given_up_on(server);
}

TEST(a_login_does_not_displace_a_connection_that_was_made_while_it_waited) {
    Server *server = create_with_ana();
    finish_store_job(server);
    const char *token = text_at(hear(server, 1, 0), "0.3.token");
    enter(server, 2, json_of(ENTER("login")));
    enter(server, 3, json_of("[0,2,'account.resume',[{'token':'%s'}]]", token));
    finish_password_job(server);
    assert_fits(hear(server, 2, 0), "[[1,1,'*','*'],[1,2,{'code':'superseded'},'*']]");
    server_free(server);
}

RUN_TESTS(cmocka_unit_test(the_player_is_logged_out_before_the_held_replies_go),
          cmocka_unit_test(a_reply_that_the_disk_never_commits_is_not_sent_or_awaited_for_ever),
          cmocka_unit_test(a_call_that_stays_parked_is_not_awaited_for_ever),
          cmocka_unit_test(a_login_does_not_displace_a_connection_that_was_made_while_it_waited))
