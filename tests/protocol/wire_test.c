// Frames, params, the schema and limits: what holds for every method.
#include "tests/harness/play.h"

#include <fcntl.h>
#include <glob.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define RAW(literal) \
    { (const uint8_t *)(literal), sizeof(literal) - 1 }

SERVER_TEST(hello_agrees_on_the_protocol) {
    Outsider *ana = connect_tcp(server);
    assert_refused("hello_required", ana, "account.login", "{'name':'Ana','password':'secret'}");
    assert_refused("unsupported_protocol", ana, "hello", "{'protocol':2}");
    assert_fits(call(ana, "hello", "{'protocol':1}"),
                "{'protocol':1,'name':'Lanternwild','version':'" LANTERNWILD_VERSION "'}");
    assert_same(call(ana, "ping", "{}"), json_of("{}"));
    assert_refused("unknown_method", ana, "no.such", "{}");
}

static bool is_called_in(const glob_t *sources, const char *method) {
    char quoted[64];
    bool is_called = false;
    text_format(quoted, sizeof quoted, ", \"%s\",", method);
    for (size_t i = 0; i < sources->gl_pathc && !is_called; i++) {
        FILE *source = fopen(sources->gl_pathv[i], "r");
        for (char line[256]; !is_called && fgets(line, sizeof line, source);) {
            is_called = strstr(line, "call(") && strstr(line, quoted);
        }
        (void)fclose(source);
    }
    return is_called;
}

SERVER_TEST(every_method_in_the_schema_is_called_by_a_test) {
    json_t *schema = call(greet(server), "schema", "{}");
    assert_non_null(json_find(json_at(schema, "events"), json_of("{'name':'battle.update'}")));
    assert_non_null(json_find(json_at(schema, "errors"), json_of("{'name':'stale_turn'}")));
    assert_non_null(json_find(json_at(schema, "methods"), json_of("{'name':'battle.choose','takes_op':true}")));
    glob_t sources;
    assert_int_equal(glob(TESTS_FOLDER "/protocol/*_test.c", 0, NULL, &sources), 0);
    for (int i = 0; i < count_at(schema, "methods"); i++) {
        const char *method = text_at(json_array_get(json_at(schema, "methods"), (size_t)i), "name");
        if (!is_called_in(&sources, method)) {
            fail_msg("No test in tests/protocol calls %s.", method);
        }
    }
    globfree(&sources);
}

SERVER_TEST(every_method_that_needs_a_login_refuses_strangers) {
    Outsider *stranger = greet(server);
    json_t *methods = json_at(call(stranger, "schema", "{}"), "methods");
    for (size_t i = 0; i < json_array_size(methods); i++) {
        const char *name = text_at(json_array_get(methods, i), "name");
        if (!strstr("hello schema ping server.census", name) && strncmp(name, "account.", strlen("account.")) != 0) {
            assert_refused("not_logged_in", stranger, name, "{}");
        }
    }
}

SERVER_TEST(a_bad_frame_closes_that_connection_alone) {
    static const struct {
        Bytes frame;
        const char *cause;
    } cases[] = {
        {RAW("GET / HTTP/1.1\r\n\r\n"), "not a MessagePack-RPC"},
        {RAW("\x94\x00\x01\xc1"), "not a MessagePack-RPC"},
        {RAW("\x92\x00\x01"), "not a MessagePack-RPC"},
        {RAW("\x94\x00\xff\xa4ping\x90"), "not a MessagePack-RPC"},
        {RAW("\x94\x01\x01\xc0\xc0"), "not a MessagePack-RPC"},
        {RAW("\xdd\x01\x00\x00\x00"), "larger"},
        {RAW("\x94\x00\x01\xda\x40\x01"), "larger"},
        {RAW("\x94\x00\x01\xa4ping\x91\x91\x91\x91\x91\x91\x91\x91\x91\x91\x91\x91\x91\x91\x91\x91\x91\x90"), "deep"},
    };
    Outsider *bystander = join(server, "Ana");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Outsider *clumsy = greet(server);
        send_bytes(clumsy, cases[i].frame);
        json_t *farewell = await_farewell(clumsy);
        assert_fits(farewell, "{'reason':'bad_frame'}");
        assert_contains(text_at(farewell, "message"), cases[i].cause);
        call(bystander, "trainer.get", "{}");
    }
}

SERVER_TEST(the_habits_of_other_clients_are_accepted) {
    static const Bytes notification_then_ping = RAW("\x93\x02\xc4\x03who\x90\x94\x00\x63\xa4ping\x90");
    Outsider *ana = connect_tcp(server);
    Outsider *pacer = connect_tcp(server);
    for (size_t i = 0; i < notification_then_ping.length; i++) {
        send_bytes(ana, (Bytes){notification_then_ping.data + i, 1});
        call(pacer, "ping", "{}"); // so that the server reads each byte by itself
    }
    assert_fits(await_reply(ana, 0x63), "[1,99,'*',{}]");
    call(ana, "hello", "{'protocol':1.0,'unknown':[{'key':1}]}");
}

SERVER_TEST(bad_params_names_the_field) {
    static const char *const cases[][3] = {
        {"world.step", "{}", "'direction'"},
        {"world.step", "{'direction':'up'}", "'direction'"},
        {"world.step", "7", "map"},
        {"collection.list", "{'limit':101}", "'limit'"},
        {"collection.list", "{'offset':-1}", "'offset'"},
        {"collection.list", "{'search':'a\\u0000b'}", "'search'"},
        {"collection.rename", "{'id':'one','name':''}", "'id'"},
        {"collection.rename", "{'id':1,'name':'twenty-one columns ab'}", "'name'"},
        {"collection.rename", "{'id':1,'name':'\\u001b[2J'}", "'name'"},
        {"collection.rename", "{'id':1,'name':'','op':5}", "'op'"},
        {"bestiary.get", "{'number':1.5}", "'number'"},
        {"trainer.arrange", "{'party':[1,1]}", "'party'"},
        {"battle.choose", "{'id':1,'turn':1,'choice':{'action':'dance'}}", "action'"},
    };
    Outsider *ana = join(server, "Ana");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        json_t *error = refused(ana, cases[i][0], "%s", cases[i][1]);
        assert_fits(error, "{'code':'bad_params'}");
        assert_contains(text_at(error, "message"), cases[i][2]);
    }
}

SERVER_TEST(replies_keep_their_order_behind_parked_and_held_calls) {
    static const char *const calls[][2] = {
        {"account.register", "{'name':'Ana','password':'secret'}"},
        {"ping", "{}"},
        {"trainer.create", "{'starter':'fire','rival':'Wick'}"},
        {"world.step", "{'direction':'north'}"},
        {"ping", "{}"},
    };
    Outsider *ana = greet(server);
    Buffer frames = {0};
    for (int i = 0; i < COUNT_OF(calls); i++) {
        json_to_msgpack(json_of("[0,%d,'%s',[%s]]", i, calls[i][0], calls[i][1]), &frames);
    }
    send_bytes(ana, buffer_bytes(&frames));
    buffer_free(&frames);
    for (int i = 0; i < COUNT_OF(calls); i++) {
        assert_null(json_at(await_reply(ana, i), "2.code"));
    }
}

SERVER_TEST(a_client_may_hang_up_while_its_call_is_parked) {
    hang_up(join(server, "Ana"));
    for (int i = 0; i < 20; i++) {
        Outsider *hasty = greet(server);
        send_call(hasty, i % 2 == 0 ? "account.login" : "account.register",
                  json_of("{'name':'Ana%.*d','password':'wrong one'}", i % 2, i % 2 * i));
        hang_up(hasty);
    }
    assert_fits(call(log_in(server, "Ana"), "trainer.get", "{}"), "{'name':'Ana'}");
}

SERVER_TEST(a_client_that_asks_without_reading_is_dropped) {
    Outsider *bystander = join(server, "Ana");
    Outsider *greedy = join(server, "Bo");
    Buffer frames = {0};
    for (int i = 0; i < 2000; i++) {
        buffer_append(&frames, (Bytes)RAW("\x94\x00\x01\xa6schema\x90"));
    }
    send_bytes(greedy, buffer_bytes(&frames));
    buffer_free(&frames);
    await_event(bystander, "world.left");
}

FOLDER_TEST(calls_beyond_the_allowance_are_told_how_long_to_wait) {
    test_server_start(server, ARGS("--set", "limits.enabled=true", "--set", "limits.call_burst=100", "--set",
                                   "limits.calls_per_second=1"));
    Outsider *ana = connect_tcp(server);
    for (int i = 0; i < 5; i++) {
        call(ana, "schema", "{}");
    }
    json_t *error = refused(ana, "schema", "{}");
    assert_fits(error, "{'code':'rate_limited'}");
    assert_in_range(number_at(error, "retry_after_ms"), 1, 20001);
    call(connect_tcp(server), "schema", "{}");
}

FOLDER_TEST(lifting_the_limits_lifts_rates_and_addresses_but_not_the_total) {
    test_server_start(server, ARGS("--set", "limits.call_burst=100", "--set", "limits.connections_per_address=1",
                                   "--set", "limits.connections=2"));
    Outsider *ana = greet(server);
    for (int i = 0; i < 10; i++) {
        call(ana, "schema", "{}");
    }
    greet(server);
    assert_fits(await_farewell(connect_tcp(server)), "{'reason':'server_full'}");
    assert_contains(admin(server, "status").text, "connections: 3\n");
}

FOLDER_TEST(an_address_has_few_connections_and_little_time_to_log_in) {
    test_server_start(server, ARGS("--set", "limits.enabled=true", "--set", "limits.connections_per_address=2", "--set",
                                   "limits.login_timeout_s=2"));
    Outsider *ana = sign_up(server, "Ana");
    Outsider *idler = greet(server);
    assert_contains(text_at(await_farewell(connect_tcp(server)), "message"), "your address");
    assert_fits(await_farewell(idler), "{'reason':'too_slow'}");
    call(ana, "ping", "{}");
    greet(server);
}

FOLDER_TEST(a_log_that_nobody_reads_does_not_stop_the_game) {
    int log[2];
    assert_int_equal(pipe2(log, O_CLOEXEC), 0);
    assert_true(dup3(log[1], server->log, O_CLOEXEC) >= 0);
    server->is_bare = true; // so that it warns of nothing
    test_server_start(server, NULL);
    size_t capacity = (size_t)fcntl(log[1], F_GETPIPE_SZ);
    char *filler = NEW_ARRAY(char, capacity);
    assert_int_equal(write(log[1], filler, capacity), capacity);
    free(filler);

    Outsider *clumsy = greet(server);
    send_bytes(clumsy, (Bytes)RAW("this is logged"));
    await_farewell(clumsy);
    greet(server);
    close(log[0]);
    close(log[1]);
}

RUN_TESTS(cmocka_unit_test(hello_agrees_on_the_protocol),
          cmocka_unit_test(every_method_in_the_schema_is_called_by_a_test),
          cmocka_unit_test(every_method_that_needs_a_login_refuses_strangers),
          cmocka_unit_test(a_bad_frame_closes_that_connection_alone),
          cmocka_unit_test(the_habits_of_other_clients_are_accepted), cmocka_unit_test(bad_params_names_the_field),
          cmocka_unit_test(replies_keep_their_order_behind_parked_and_held_calls),
          cmocka_unit_test(a_client_may_hang_up_while_its_call_is_parked),
          cmocka_unit_test(a_client_that_asks_without_reading_is_dropped),
          cmocka_unit_test(calls_beyond_the_allowance_are_told_how_long_to_wait),
          cmocka_unit_test(lifting_the_limits_lifts_rates_and_addresses_but_not_the_total),
          cmocka_unit_test(an_address_has_few_connections_and_little_time_to_log_in),
          cmocka_unit_test(a_log_that_nobody_reads_does_not_stop_the_game))
