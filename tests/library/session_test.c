// The library's sessions, with the real server over TLS and with a scripted one that breaks the protocol.
#include "common/base/text.h"
#include "proto/address.h"
#include "tests/harness/upkeep.h"

#include <lanternwild.h>
#include <poll.h>
#include <signal.h>
#include <sys/socket.h>
#include <unistd.h>

#define ANA "{\"name\":\"Ana\",\"password\":\"" TEST_PASSWORD "\"}"

static json_t *parsed(lw_value *value) {
    json_t *json = json_keep(json_loads(lw_value_json(value, ""), JSON_DECODE_ANY, NULL));
    lw_value_free(value);
    return json;
}

static json_t *ask(lw_session *session, const char *method, const char *params) {
    lw_error error;
    lw_value *result = lw_session_call(session, method, params, WAIT_MS, &error);
    if (!result) {
        fail_msg("%s: %s", method, error.message);
    }
    return parsed(result);
}

static lw_error refusal(lw_session *session, const char *method, const char *params) {
    lw_error error;
    assert_null(lw_session_call(session, method, params, WAIT_MS, &error));
    return error;
}

// Waits as a program with its own loop would, and passes over messages that do not fit.
static json_t *await_message(lw_session *session, const char *pattern) {
    for (;;) {
        lw_error error;
        lw_value *value = lw_session_next(session, 0, &error);
        json_t *message = value ? parsed(value) : NULL;
        if (message && json_fits(message, json_of("%s", pattern))) {
            return message;
        }
        if (!message) {
            assert_string_equal(error.code, "timeout");
            int timeout_ms = lw_session_timeout(session);
            struct pollfd watched = {.fd = lw_session_fd(session), .events = POLLIN};
            assert_true(poll(&watched, 1, timeout_ms < 0 ? WAIT_MS : timeout_ms) == 1 || timeout_ms >= 0);
        }
    }
}

static Address join_address(const TestServer *server) {
    Address address;
    assert_true(address_parse(last_word(test_server_read_line(server)), &address, &(Problem){""}));
    return address;
}

static lw_session *enter_as_ana(const TestServer *server) {
    Address address = join_address(server);
    lw_session *session = lw_session_open(address_join_text(&address).text, NULL);
    assert_string_equal(refusal(session, "trainer.get", NULL).code, "not_logged_in");
    ask(session, "account.register", ANA);
    ask(session, "trainer.create", "{\"starter\":\"fire\",\"rival\":\"Tamsin\"}");
    return session;
}

SERVER_TEST(a_session_comes_back_after_a_kill_with_its_newest_token_and_repeats_only_what_it_should) {
    lw_session *session = enter_as_ana(server);
    ask(session, "account.password", "{\"password\":\"" TEST_PASSWORD "\",\"new_password\":\"another one\"}");
    test_server_kill(server);
    int64_t step = lw_session_send(session, "world.step", "{\"direction\":\"south\"}", NULL);
    int64_t rival = lw_session_send(session, "battle.rival", NULL, NULL);
    await_message(session, "{'event':'connection.lost','params':{'message':'*'}}");
    assert_fits(await_message(session, "{'error':'*'}"), "{'id':%d,'error':{'code':'connection_lost'}}", (int)step);
    lw_error error;
    assert_null(lw_session_call(session, "ping", NULL, 1, &error));
    assert_string_equal(error.code, "timeout");

    test_server_start(server, NULL);
    await_message(session, "{'event':'connection.restored'}");
    await_message(session, "{'event':'battle.update','params':{'kind':'rival'}}");
    assert_fits(await_message(session, "{'id':'*'}"), "{'id':%d,'result':{}}", (int)rival);
    ask(session, "account.logout", NULL);
    assert_string_equal(refusal(session, "ping", NULL).code, "closed");
    lw_session_close(session);
}

FOLDER_TEST(a_session_waits_out_rate_limited_and_limits_its_open_calls) {
    test_server_start(server, ARGS("--set", "limits.enabled=true", "--set", "limits.call_burst=100", "--set",
                                   "limits.calls_per_second=1000"));
    lw_session *session = enter_as_ana(server);
    lw_error error;
    int sent = 0;
    while (lw_session_send(session, "ladder.leaders", NULL, &error) != 0) {
        sent++;
    }
    assert_string_equal(error.code, "busy");
    assert_int_equal(sent, 48); // which cost several times the allowance
    for (int i = 0; i < sent; i++) {
        assert_fits(await_message(session, "{'id':'*'}"), "{'result':{'leaders':[]}}");
    }
    lw_session_close(session);
}

static lw_error first_refusal(const char *address) {
    lw_session *session = lw_session_open(address, NULL);
    lw_error error = refusal(session, "account.register", ANA);
    lw_session_close(session);
    return error;
}

SERVER_TEST(nothing_is_sent_to_a_server_that_cannot_be_verified) {
    Address real = join_address(server);
    Address wrong = real;
    wrong.fingerprint[0] = real.fingerprint[0] == 'a' ? 'b' : 'a';
    assert_string_equal(first_refusal(address_join_text(&wrong).text).code, "untrusted");

    // This reaches the test's server, by a name that the library does not know for loopback.
    Address unproven = {.host = "127.1", .port = real.port};
    lw_error error = first_refusal(address_join_text(&unproven).text);
    assert_string_equal(error.code, "untrusted");
    assert_contains(error.message, real.fingerprint);
    assert_contains(admin(server, "status").text, "accounts: 0\n");

    text_copy(unproven.fingerprint, sizeof unproven.fingerprint, real.fingerprint);
    const char *const accepted[] = {json_string_value(json_keep(json_string(address_join_text(&unproven).text))),
                                    server->address,
                                    json_string_value(json_keep(json_sprintf("%s/" GAME_SOCKET, server->data.text)))};
    for (int i = 0; i < COUNT_OF(accepted); i++) {
        lw_session *session = lw_session_open(accepted[i], NULL);
        ask(session, "ping", NULL);
        lw_session_close(session);
    }
    test_server_stop(server);
    assert_contains(first_refusal(server->address).message, "no server is listening");
}

SERVER_TEST(a_wrong_call_is_refused_and_the_session_goes_on) {
    lw_error error;
    assert_null(lw_session_open("marsh:port", &error));
    assert_string_equal(error.code, "bad_argument");
    assert_null(lw_session_open(NULL, NULL));
    assert_null(lw_session_next(NULL, 0, NULL));
    assert_int_equal(lw_session_send(NULL, "ping", NULL, NULL), 0);
    lw_session *session = enter_as_ana(server);
    assert_string_equal(refusal(session, NULL, NULL).code, "bad_argument");
    assert_string_equal(refusal(session, "no.such\xff", NULL).code, "unknown_method");
    assert_contains(refusal(session, "ping", "{oops").message, "not JSON");
    assert_contains(
        refusal(session, "chat.say", json_string_value(json_keep(json_sprintf("{\"text\":\"%20000s\"}", "")))).message,
        "over 16384 bytes");
    assert_string_equal(refusal(session, "account.login", ANA).code, "already_logged_in");
    assert_fits(ask(session, "trainer.get", NULL), "{'name':'Ana'}");
    lw_session_close(session);
}

// A server that says whatever the test tells it to, on a socket in the test's folder.
typedef struct Mock {
    int listener;
    Outsider peer;
    lw_session *session;
} Mock;

static void mock_say(Mock *mock, const char *frame) {
    Buffer bytes = {0};
    json_to_msgpack(json_of("%s", frame), &bytes);
    send_bytes(&mock->peer, buffer_bytes(&bytes));
    buffer_free(&bytes);
}

// Lets the session run until it has written to the descriptor.
static void run_until_readable(Mock *mock, int fd) {
    struct pollfd watched[] = {{.fd = fd, .events = POLLIN}, {.fd = lw_session_fd(mock->session), .events = POLLIN}};
    while (watched[0].revents == 0) {
        lw_value_free(lw_session_next(mock->session, 0, NULL));
        int timeout_ms = lw_session_timeout(mock->session);
        assert_true(poll(watched, 2, timeout_ms < 0 ? WAIT_MS : timeout_ms) > 0 || timeout_ms >= 0);
    }
}

static json_t *mock_hear(Mock *mock) {
    run_until_readable(mock, mock->peer.fd);
    return await_frame(&mock->peer, "a call");
}

static void mock_accept(Mock *mock) {
    run_until_readable(mock, mock->listener);
    mock->peer.fd = accept(mock->listener, NULL, NULL);
    int id = number_at(mock_hear(mock), "1");
    mock_say(mock, json_text(json_of("[1,%d,null,{'protocol':1,'name':'Mock','version':'9','content':'x'}]", id)));
}

static Mock mock_open(const TestServer *server) {
    Mock mock = {.listener = unix_socket_bind(server->folder.text, "mock.sock"),
                 .session = lw_session_open(path_join(server->folder.text, "mock.sock").text, NULL)};
    assert_int_equal(listen(mock.listener, 1), 0);
    mock_accept(&mock);
    return mock;
}

static void mock_close(Mock *mock) {
    lw_session_close(mock->session);
    hang_up(&mock->peer);
    buffer_free(&mock->peer.input);
    close(mock->listener);
}

FOLDER_TEST(what_only_a_newer_server_knows_passes_through_and_is_repeated_with_one_op) {
    Mock mock = mock_open(server);
    lw_session_send(mock.session, "kite.fly", "{\"height\":3}", NULL);
    json_t *first = mock_hear(&mock);
    assert_fits(first, "[0,'*','kite.fly',[{'height':3,'op':'*'}]]");
    hang_up(&mock.peer);
    mock_accept(&mock);
    assert_same(mock_hear(&mock), first);
    mock_say(&mock, "[2,'battle.update',[{'kind':'kites','name':'a\\u001b[2Jb'}]]");
    mock_say(&mock, json_text(json_of("[1,%d,null,{'string':'taut'}]", number_at(first, "1"))));
    lw_value *event = lw_session_next(mock.session, WAIT_MS, NULL);
    assert_string_equal(lw_value_text(event, "params.name"), "a?[2Jb");
    assert_lacks(lw_value_json(event, ""), "\x1b");
    lw_value_free(event);
    await_message(mock.session, "{'id':1,'result':{'string':'taut'}}");
    mock_close(&mock);
}

FOLDER_TEST(bytes_that_break_the_protocol_close_the_session_and_nothing_more) {
    static const char *const frames[] = {
        "HTTP/1.1 400",
        "\x94\x01\x63\xc0\x80",         // an answer to no call
        "\x94\x01\x02\x07\xc0",         // an error that is a number
        "\x93\x02\xdb\x7f\xff\xff\xff", // a name of 2 GiB
        "\x93\x02\xa1x\x91\x91\x91\x91\x91\x91\x91\x91\x91\x91\x91\x91\x91\x91\x91\x91\x91\x91\x01",
        "\x93\x02\xaesession.closed\x07",
    };
    for (int i = 0; i < COUNT_OF(frames); i++) {
        Mock mock = mock_open(server);
        lw_session_send(mock.session, "ping", NULL, NULL);
        mock_hear(&mock);
        send_bytes(&mock.peer, bytes_of_text(frames[i]));
        lw_error error = refusal(mock.session, "ping", NULL);
        assert_string_equal(error.code, "closed");
        assert_contains(error.message, "cannot read");
        mock_close(&mock);
    }
}

FOLDER_TEST(writing_to_a_server_that_has_gone_raises_no_signal) {
    assert_true(signal(SIGPIPE, SIG_DFL) != SIG_ERR);
    Mock mock = mock_open(server);
    lw_session_send(mock.session, "ping", NULL, NULL);
    mock_hear(&mock);
    hang_up(&mock.peer);
    assert_int_not_equal(lw_session_send(mock.session, "ping", NULL, NULL), 0);
    await_message(mock.session, "{'event':'connection.lost'}");
    sigset_t blocked;
    assert_int_equal(sigprocmask(SIG_BLOCK, NULL, &blocked), 0);
    assert_int_equal(sigismember(&blocked, SIGPIPE), 0);
    mock_close(&mock);
}

FOLDER_TEST(events_that_nobody_takes_are_dropped_oldest_first_and_counted) {
    enum { EVENTS = 17000, AT_ONCE = 1000 }; // each takes a kilobyte
    Mock mock = mock_open(server);
    Buffer batch = {0};
    for (int i = 1; i <= EVENTS; i++) {
        json_to_msgpack(json_keep(json_pack("[is[i]]", 2, "tick", i)), &batch);
        if (i % AT_ONCE == 0) {
            send_bytes(&mock.peer, buffer_bytes(&batch));
            batch.length = 0;
            assert_null(lw_session_call(mock.session, "ping", NULL, 0, NULL));
        }
    }
    buffer_free(&batch);
    int dropped = number_at(await_message(mock.session, "{'event':'*'}"), "params.dropped");
    assert_true(dropped > 0);
    assert_fits(await_message(mock.session, "{'event':'*'}"), "{'event':'tick','params':%d}", dropped + 1);
    mock_close(&mock);
}

RUN_TESTS(cmocka_unit_test(a_session_comes_back_after_a_kill_with_its_newest_token_and_repeats_only_what_it_should),
          cmocka_unit_test(a_session_waits_out_rate_limited_and_limits_its_open_calls),
          cmocka_unit_test(nothing_is_sent_to_a_server_that_cannot_be_verified),
          cmocka_unit_test(a_wrong_call_is_refused_and_the_session_goes_on),
          cmocka_unit_test(what_only_a_newer_server_knows_passes_through_and_is_repeated_with_one_op),
          cmocka_unit_test(bytes_that_break_the_protocol_close_the_session_and_nothing_more),
          cmocka_unit_test(writing_to_a_server_that_has_gone_raises_no_signal),
          cmocka_unit_test(events_that_nobody_takes_are_dropped_oldest_first_and_counted))
