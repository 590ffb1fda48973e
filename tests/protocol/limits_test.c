// The edge of each limit, through TLS, with another player looking on. wire_test.c has the plain refusals.
#include "proto/net/stream.h"
#include "tests/harness/secure.h"

#include <poll.h>
#include <string.h>

enum { FRAME_BYTES = 16 * 1024, FRAME_DEPTH = 16 };

static void expect_service(Outsider *bystander) {
    assert_fits(call(bystander, "trainer.get", "{}"), "{'name':'Ana'}");
}

static Outsider *join_securely(const TestServer *server, const char *name) {
    Outsider *outsider = secure(connect_tcp(server));
    call(outsider, "hello", "{'protocol':1}");
    call(outsider, "account.register", "{'name':'%s','password':'secret'}", name);
    call(outsider, "trainer.create", "{'starter':'fire','rival':'Wick'}");
    return outsider;
}

static int send_ping_of_size(Outsider *outsider, size_t size) {
    enum { AROUND_PADDING = 15 };
    static const char padding[FRAME_BYTES];
    return send_call(outsider, "ping", json_keep(json_pack("{ss%}", "x", padding, size - AROUND_PADDING)));
}

SERVER_TEST(a_frame_may_have_16_kib_and_no_more) {
    Outsider *ana = join(server, "Ana");
    Outsider *bo = secure(connect_tcp(server));
    assert_null(json_at(await_reply(bo, send_ping_of_size(bo, FRAME_BYTES)), "2.code"));
    send_ping_of_size(bo, FRAME_BYTES + 1);
    assert_fits(await_farewell(bo), "{'reason':'bad_frame'}");
    expect_service(ana);
}

static int send_ping_of_depth(Outsider *outsider, int depth) {
    json_t *params = json_object();
    for (int level = 3; level < depth; level++) { // the frame, its list of params and the innermost map are three
        params = json_pack("{so}", "x", params);
    }
    return send_call(outsider, "ping", json_keep(params));
}

SERVER_TEST(a_frame_may_be_16_deep_and_no_more) {
    Outsider *ana = join(server, "Ana");
    Outsider *bo = secure(connect_tcp(server));
    assert_null(json_at(await_reply(bo, send_ping_of_depth(bo, FRAME_DEPTH)), "2.code"));
    send_ping_of_depth(bo, FRAME_DEPTH + 1);
    assert_fits(await_farewell(bo), "{'reason':'bad_frame'}");
    expect_service(ana);
}

FOLDER_TEST(a_flood_of_calls_spends_only_its_own_allowance) {
    test_server_start(server, ARGS("--set", "limits.enabled=true", "--set", "limits.call_burst=100", "--set",
                                   "limits.calls_per_second=1"));
    Outsider *ana = join(server, "Ana");
    Outsider *bo = secure(connect_tcp(server));
    int served = 0;
    json_t *reply = NULL;
    while (!json_at(reply = await_reply(bo, send_call(bo, "ping", json_of("{}"))), "2.code")) {
        assert_true(++served < 120);
    }
    assert_true(served >= 100);
    assert_fits(json_at(reply, "2"), "{'code':'rate_limited','retry_after_ms':'*'}");
    expect_service(ana);
}

FOLDER_TEST(a_full_server_says_so_after_the_handshake) {
    test_server_start(server, ARGS("--set", "limits.connections=1"));
    Outsider *ana = join(server, "Ana");
    assert_fits(await_farewell(secure(connect_tcp(server))), "{'reason':'server_full'}");
    expect_service(ana);
}

FOLDER_TEST(a_crowded_address_does_not_shut_out_another) {
    test_server_start(server, ARGS("--set", "limits.enabled=true", "--set", "limits.connections_per_address=1"));
    call(secure(connect_to(server, "127.0.0.1", "127.0.0.2")), "ping", "{}");
    json_t *farewell = await_farewell(secure(connect_to(server, "127.0.0.1", "127.0.0.2")));
    assert_contains(text_at(farewell, "message"), "your address");
    expect_service(join(server, "Ana"));
}

FOLDER_TEST(a_handshake_is_not_a_login) {
    test_server_start(server, ARGS("--set", "limits.enabled=true", "--set", "limits.login_timeout_s=2"));
    Outsider *ana = join_securely(server, "Ana");
    assert_fits(await_farewell(secure(connect_tcp(server))), "{'reason':'too_slow'}");
    expect_service(ana);
}

// Asks for about this much output, a little at each turn of the server's loop. Returns the number of calls.
static int ask_for(Outsider *asker, size_t bytes, Outsider *pacer) {
    Buffer reply = {0};
    json_to_msgpack(call(pacer, "schema", "{}"), &reply);
    int count = (int)(bytes / reply.length);
    buffer_free(&reply);
    for (int i = 0; i < count && !json_find(pacer->events, json_of("['world.left','*']")); i++) {
        send_call(asker, "schema", json_of("{}"));
        expect_service(pacer);
        expect_service(pacer); // by now a drop has been told, so nothing is sent on a closed connection
    }
    return count;
}

SERVER_TEST(output_that_piles_up_drops_its_reader) {
    Outsider *ana = join(server, "Ana");
    ask_for(join_securely(server, "Bo"), 2 * (size_t)STREAM_QUEUE_BYTES_MAX, ana);
    await_event(ana, "world.left");
    expect_service(ana);
}

SERVER_TEST(a_reader_that_stalls_is_dropped_but_a_slow_one_is_not) {
    enum { READ_EVERY_MS = 2000 };
    Outsider *ana = join(server, "Ana");
    Outsider *stalled = join_securely(server, "Bo");
    Outsider *slow = secure(connect_tcp(server));
    int asked = ask_for(slow, STREAM_QUEUE_BYTES_MAX, ana);
    uint64_t start_ns = uv_hrtime();
    ask_for(stalled, STREAM_QUEUE_BYTES_MAX / 4, ana);
    int read = 0;
    while (poll(&(struct pollfd){.fd = ana->fd, .events = POLLIN}, 1, READ_EVERY_MS) == 0) {
        assert_true(read * READ_EVERY_MS < STREAM_STALL_MS + WAIT_MS);
        await_reply(slow, ++read);
    }
    await_event(ana, "world.left");
    assert_true((uv_hrtime() - start_ns) / 1000000 >= STREAM_STALL_MS - 100);
    while (read < asked) {
        await_reply(slow, ++read);
    }
    expect_service(ana);
}

RUN_TESTS(cmocka_unit_test(a_frame_may_have_16_kib_and_no_more), cmocka_unit_test(a_frame_may_be_16_deep_and_no_more),
          cmocka_unit_test(a_flood_of_calls_spends_only_its_own_allowance),
          cmocka_unit_test(a_full_server_says_so_after_the_handshake),
          cmocka_unit_test(a_crowded_address_does_not_shut_out_another), cmocka_unit_test(a_handshake_is_not_a_login),
          cmocka_unit_test(output_that_piles_up_drops_its_reader),
          cmocka_unit_test(a_reader_that_stalls_is_dropped_but_a_slow_one_is_not))
