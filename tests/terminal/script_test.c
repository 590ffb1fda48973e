// The client's --json and --trace, driven from a shell.
#include "common/base/text.h"
#include "tests/harness/meddler.h"
#include "tests/terminal/rig/moves.h"

#include <arpa/inet.h>
#include <regex.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

// In a command, $server is the test's server.
#define JSON "'" PROGRAMS_FOLDER "/lanternwild' --json "
#define PING "{\"method\":\"ping\"}\n"
#define PONG "{\"id\":null,\"result\":{}}\n"
#define REGISTER "{\"method\":\"account.register\",\"params\":{\"name\":\"Ana\",\"password\":\"hush hush\"}}\n"
#define SHELL(command) ARGS("/bin/sh", "-c", command)

static void enter_folder(const TestServer *server) {
    assert_int_equal(chdir(server->folder.text), 0);
    assert_int_equal(setenv("XDG_DATA_HOME", server->folder.text, 1), 0);
    assert_int_equal(setenv("server", server->address, 1), 0);
}

// Writes `input` to the file `in`, and expects the command to end with that status.
static Finished run(const TestServer *server, const char *input, const char *command, int status) {
    enter_folder(server);
    write_file(&server->folder, "in", input);
    Finished finished = process_run((Launch){.arguments = SHELL(command)});
    if (finished.status != status) {
        fail_msg("%s\nended with %d:\n%s%s", command, finished.status, finished.out.text, finished.err.text);
    }
    return finished;
}

static json_t *lines_of(const char *path) {
    json_t *lines = json_keep(json_array());
    FILE *file = fopen(path, "re");
    char *line = NULL;
    size_t size = 0;
    assert_non_null(file);
    while (getline(&line, &size, file) > 0) {
        assert_int_equal(json_array_append_new(lines, json_loads(line, 0, NULL)), 0);
    }
    free(line);
    (void)fclose(file);
    return lines;
}

SERVER_TEST(every_kind_of_input_and_connection_works) {
    static const char *const commands[] = {
        JSON "$server <in",
        "cat in | " JSON "--no-tls $server",
        "env -u HOME -u XDG_DATA_HOME -u TERM " JSON "--socket data/game.sock <in",
        "printf '\\357\\273\\277 \\r\\n\\n{\"method\":\"ping\"}\\r' | " JSON "$server",
    };
    for (int i = 0; i < COUNT_OF(commands); i++) {
        Finished finished = run(server, PING, commands[i], 0);
        assert_string_equal(finished.out.text, PONG);
        assert_string_equal(finished.err.text, "");
    }
    assert_string_equal(run(server, "", JSON "$server </dev/null && " JSON "$server <&-", 0).out.text, "");
    assert_contains(run(server, "", JSON "$server <.", 1).err.text, "Cannot read standard input");
    assert_contains(run(server, PING, JSON "$server <in >/dev/full", 1).err.text, "Cannot write to standard output");
}

SERVER_TEST(a_terminal_gets_each_answer_at_once_and_hears_events) {
    Window *window = window_open(server->folder.text, ARGS(CLIENT_PROGRAM, "--json", server->address));
    type(window, REGISTER);
    see(window, "\"token\"");
    admin(server, "announce Supper");
    see(window, "server.notice");
    type(window, "\004");
    window_close(window, 0, 0);
}

SERVER_TEST(ids_come_back_and_a_second_hello_is_answered) {
    run(server,
        "{\"id\":{\"a\":[0.1,0.30000000000000004]},\"method\":\"hello\",\"params\":{\"protocol\":1}}\n"
        "{\"id\":false,\"method\":\"no.such\",\"params\":null}\n",
        JSON "$server <in >out", 0);
    assert_fits(lines_of("out"), "[{'id':{'a':[0.1,0.30000000000000004]},'result':{'protocol':1}},"
                                 "{'id':false,'error':{'code':'unknown_method'}}]");
}

SERVER_TEST(a_bad_line_is_answered_in_its_turn_with_the_cause) {
    static const char *const causes[] = {"not JSON", "an object", "'method'", "'params'",
                                         "16 deep",  "not JSON",  "16384",    "65536"};
    run(server,
        PING "ping\n[]\n{\"method\":7}\n{\"id\":5,\"method\":\"ping\",\"params\":[]}\n"
             "{\"method\":\"ping\",\"params\":{\"a\":[[[[[[[[[[[[[[[[1]]]]]]]]]]]]]]]]}}\n\"\xff\"\n",
        "{ cat in; printf '{\"method\":\"%020000d\"}\\n%0300000d\\n' 0 0; head -1 in; } | " JSON "$server >out", 0);
    json_t *lines = lines_of("out");
    assert_int_equal(json_array_size(lines), COUNT_OF(causes) + 2);
    for (size_t i = 0; i < COUNT_OF(causes); i++) {
        assert_fits(json_array_get(lines, i + 1), "{'error':{'code':'bad_line'}}");
        assert_contains(text_at(json_array_get(lines, i + 1), "error.message"), causes[i]);
    }
    assert_int_equal(number_at(lines, "4.id"), 5);
    assert_fits(json_at(lines, "9"), "{'result':{}}");
}

SERVER_TEST(a_long_script_keeps_its_order_with_few_calls_in_flight) {
    run(server, "", "seq 3000 | sed 's/.*/{\"id\":&,\"method\":\"ping\"}/' | " JSON "--trace trace $server >out", 0);
    json_t *answers = lines_of("out");
    assert_int_equal(json_array_size(answers), 3000);
    for (size_t i = 0; i < 3000; i++) {
        assert_int_equal(number_at(json_array_get(answers, i), "id"), i + 1);
    }
    json_t *frames = lines_of("trace");
    int in_flight = 0;
    assert_int_equal(json_array_size(frames), 2 * 3001);
    for (size_t i = 0; i < json_array_size(frames); i++) {
        in_flight += json_at(json_array_get(frames, i), "sent") ? 1 : -1;
        assert_in_range(in_flight, 0, 32);
    }
}

SERVER_TEST(the_key_is_checked_before_anything_is_sent_and_no_token_is_kept) {
    Finished wrong = run(server, REGISTER, JSON "--trace trace $server#aaaaaaaaaaaaaaaaaaaaaaaaaa <in", 1);
    assert_contains(wrong.err.text, "not the one in the address");
    assert_int_equal(json_array_size(lines_of("trace")), 0);
    Finished book = run(server, REGISTER, JSON "$server <in >out && cat lanternwild/servers", 0);
    assert_contains(book.out.text, " pinned\n");
    assert_lacks(book.out.text, text_at(lines_of("out"), "0.result.token"));
    run(server, PING, JSON "$(grep -o '^127[^ ]*' lanternwild/servers) <in", 0);
    Finished changed = run(server, PING,
                           "sed -i 's/#[a-z2-7]* /#aaaaaaaaaaaaaaaaaaaaaaaaaa /' lanternwild/servers; " JSON
                           "--trace trace $server <in",
                           1);
    assert_contains(changed.err.text, "key has changed");
    assert_int_equal(json_array_size(lines_of("trace")), 0);
}

SERVER_TEST(a_connection_that_is_lost_or_never_made_fails_with_a_sentence) {
    Finished lost = run(server, REGISTER "{\"method\":\"account.logout\"}\n",
                        "mkfifo open; exec 3<>open; cat in >&3; " JSON "$server <open", 1);
    assert_string_equal(lost.err.text, "The server closed the connection. You have logged out.\n");
    test_server_stop(server);
    assert_contains(run(server, PING, JSON "--socket data/game.sock <in", 1).err.text, "no server is listening");
}

// Plays a server that answers hello, waits for one call, and sends `reply`. Gives the client's exit status.
static int mock_server(TestServer *server, Bytes reply) {
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    int listener = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    assert_int_equal(bind(listener, (struct sockaddr *)&address, size), 0);
    assert_int_equal(listen(listener, 1), 0);
    assert_int_equal(getsockname(listener, (struct sockaddr *)&address, &size), 0);
    text_format(server->address, sizeof server->address, "127.0.0.1:%d", ntohs(address.sin_port));
    enter_folder(server);
    write_file(&server->folder, "in", PING);
    pid_t pid = process_start(
        (Launch){SHELL("exec " JSON "--no-tls --trace trace $server <in >out"), server->log, server->log, false});
    await_input(listener, "the client");
    int peer = accept(listener, NULL, NULL);
    static const char WELCOME[] = "\x94\x01\x01\xc0\x84\xa8protocol\x01\xa4name\xa0\xa7version\xa0\xa7"
                                  "content\xa0";
    const Bytes replies[] = {{(const uint8_t *)WELCOME, sizeof WELCOME - 1}, reply};
    for (int i = 0; i < COUNT_OF(replies); i++) {
        char request[256];
        await_input(peer, "a call");
        assert_true(read(peer, request, sizeof request) > 0);
        assert_int_equal(write(peer, replies[i].data, replies[i].length), replies[i].length);
    }
    close(peer);
    close(listener);
    return process_wait(pid);
}

#define BYTES(literal) ((Bytes){(const uint8_t *)(literal), sizeof(literal) - 1})

FOLDER_TEST(whatever_a_server_sends_is_printed_as_harmless_json) {
    // ESC, DEL, CSI, a direction mark, a tag, a stray byte and NUL; then NaN, 2^64-1, an extension, and odd keys.
    Bytes reply = BYTES("\x94\x01\x02\xc0\x95"
                        "\xad\x1b\x7f\xc2\x9b\xe2\x80\x8f\xf3\xa0\x80\x81\xff\x00"
                        "\xca\x7f\xc0\x00\x00\xcf\xff\xff\xff\xff\xff\xff\xff\xff\xd4\x01\x00"
                        "\x82\x07\xc4\x01x\x90\xc3");
    assert_int_equal(mock_server(server, reply), 0);
    assert_string_equal(run(server, "", "cat out", 0).out.text,
                        "{\"id\":null,\"result\":[\"\\u001B\\u007F\\u009B\\u200F\\uDB40\\uDC01\uFFFD\uFFFD\",null,"
                        "1.8446744073709552e19,null,{\"7\":\"x\",\"[...]\":true}]}\n");
    assert_same(json_at(lines_of("trace"), "3.received.3"), json_at(lines_of("out"), "0.result"));
}

FOLDER_TEST(a_server_that_breaks_the_protocol_ends_the_run) {
    assert_int_equal(mock_server(server, BYTES("HTTP/1.1 400")), 1);
    assert_contains(capture_read(server->log).text, "not a Lanternwild frame");
    assert_int_equal(mock_server(server, BYTES("\x94\x01\x09\xc0\x80")), 1);
    assert_contains(capture_read(server->log).text, "out of turn");
    assert_int_equal(mock_server(server, BYTES("\x94\x01")), 1);
    assert_contains(capture_read(server->log).text, "was lost");
}

// If this fails for a new field, mask it in client/io/trace.c, or list it here as no secret.
SERVER_TEST(every_field_that_is_named_like_a_secret_is_masked_at_any_depth) {
    regex_t suspect;
    regex_t innocent;
    assert_int_equal(
        regcomp(&suspect, "pass|token|secret|invit|credential|auth|cookie|ticket|code|key|otp|(^|_)pin", REG_EXTENDED),
        0);
    assert_int_equal(regcomp(&innocent, "^(code|key|pinned|invited)$", REG_EXTENDED), 0);
    json_t *types = json_at(call(greet(server), "schema", "{}"), "types");
    json_t *secrets = json_of("{}");
    for (size_t type = 0; type < json_array_size(types); type++) {
        json_t *fields = json_at(json_array_get(types, type), "fields");
        for (size_t i = 0; i < json_array_size(fields); i++) {
            const char *name = text_at(json_array_get(fields, i), "name");
            if (regexec(&suspect, name, 0, NULL, 0) == 0 && regexec(&innocent, name, 0, NULL, 0) != 0) {
                json_object_set_new(secrets, name, json_sprintf("hush %s", name));
            }
        }
    }
    regfree(&suspect);
    regfree(&innocent);
    assert_fits(secrets, "{'password':'*','new_password':'*','token':'*','invitation':'*'}");
    char *line = json_dumps(json_of("{'method':'ping','params':{'a':[{'b':%s}]}}", json_text(secrets)), 0);
    Finished traced = run(server, line, JSON "--trace trace $server <in >out && cat trace", 0);
    free(line);
    assert_contains(traced.out.text, "\"new_password\":\"***\"");
    assert_lacks(traced.out.text, "hush");
}

SERVER_TEST(a_new_invitation_code_is_masked) {
    Finished traced = run(server, "{\"method\":\"admin.invite\",\"params\":{\"uses\":1,\"length_s\":60}}\n",
                          JSON "--trace trace --socket data/admin.sock <in >out && cat trace", 0);
    assert_lacks(traced.out.text, text_at(lines_of("out"), "0.result.message"));
}

SERVER_TEST(the_game_is_traced_to_a_private_file) {
    struct stat status;
    run(server, "old", "chmod 644 in", 0);
    Window *window = window_open(server->folder.text, ARGS(CLIENT_PROGRAM, "--trace", "in", server->address));
    see(window, "I am new here");
    register_as(window, "Ana");
    answer_opening(window, "Tamsin");
    window_close(window, SIGTERM, 0);
    json_t *frames = lines_of("in");
    assert_non_null(
        json_find(frames, json_of("{'time':'*','sent':[0,'*','account.register',[{'name':'Ana','password':'***'}]]}")));
    assert_fits(json_at(frames, "3.received.3"), "{'name':'Ana','token':'***'}");
    assert_int_equal(stat("in", &status), 0);
    assert_int_equal(status.st_mode & ACCESSPERMS, 0600);
}

SERVER_TEST(flags_that_cannot_work_are_refused) {
    assert_contains(run(server, "", JSON, 2).err.text, "needs a server");
    assert_contains(run(server, "", JSON "--gateway --socket data/game.sock", 2).err.text, "cannot go with --json");
    Finished gateway =
        run(server, "", "'" PROGRAMS_FOLDER "/lanternwild' --gateway --socket data/game.sock --trace trace", 2);
    assert_contains(gateway.err.text, "cannot go with --trace");
    assert_int_equal(access("trace", F_OK), -1);
    assert_contains(run(server, PING, JSON "--trace no/folder $server <in", 1).err.text, "Cannot write the trace");
    assert_contains(run(server, PING, JSON "--trace /dev/full $server <in", 1).err.text, "cut short");
}

#define CREATE "{\"method\":\"trainer.create\",\"params\":{\"starter\":\"fire\",\"rival\":\"Wick\"}}\n"
#define STEP "{\"id\":\"step\",\"method\":\"world.step\",\"params\":{\"direction\":\"south\"}}\n"

// Through a server that points to `address` when that method is called.
static Finished run_moved(const TestServer *server, const char *method, const char *address, int status) {
    Meddler meddler = meddler_open(server, spoiler_that_moves(method, address));
    TestServer proxy = meddler_start(&meddler);
    assert_int_equal(setenv("proxy", proxy.address, 1), 0);
    Finished finished = run(server, REGISTER CREATE STEP "oops\n" STEP, JSON "--no-tls $proxy <in >out", status);
    meddler_kill(&proxy);
    return finished;
}

static void expect_an_unseen_move(const TestServer *server, const char *method) {
    run_moved(server, method, server->address, 0);
    json_t *lines = lines_of("out");
    json_t *answers = json_keep(json_array());
    for (size_t i = 0; i < json_array_size(lines); i++) {
        if (!json_object_get(json_array_get(lines, i), "event")) {
            json_array_append(answers, json_array_get(lines, i));
        }
    }
    assert_lacks(json_text(lines), "moved");
    assert_int_equal(json_array_size(answers), 5);
    assert_fits(json_at(answers, "2"), "{'id':'step','result':{}}");
    assert_fits(json_at(answers, "3"), "{'error':{'code':'bad_line'}}");
    assert_int_equal(number_at(answers, "4.result.y"), number_at(answers, "2.result.y") + 1);
}

SERVER_TEST(a_move_is_unseen) {
    expect_an_unseen_move(server, "world.step");
}

SERVER_TEST(a_move_before_logging_in_is_unseen) {
    expect_an_unseen_move(server, "account.register");
}

SERVER_TEST(a_move_to_what_is_no_address_ends_the_run_and_cannot_drive_the_terminal) {
    Finished finished = run_moved(server, "world.step", "\033[2J:1", 1);
    assert_contains(finished.err.text, "not an address");
    assert_lacks(finished.err.text, "\033");
}

SERVER_TEST(the_tests_own_client_follows_moves_and_fails_over) {
    Meddler meddler = meddler_open(server, spoiler_that_moves("battle.rival", server->address));
    TestServer proxy = meddler_start(&meddler);
    outsiders_follow_moves();
    Outsider *ana = join(&proxy, "Ana");
    Outsider *bo = join(&proxy, "Bo");
    call(ana, "battle.rival", "{}");
    assert_int_equal(ana->moves, 1);
    assert_int_equal(ana->port, server->port);
    meddler_kill(&proxy);
    int id = send_call(bo, "trainer.get", json_of("{}"));
    fail_over(bo, server);
    assert_fits(await_reply(bo, id), "[1,%d,'*',{'name':'Bo'}]", id);
}

RUN_TESTS(cmocka_unit_test(every_kind_of_input_and_connection_works),
          cmocka_unit_test(a_terminal_gets_each_answer_at_once_and_hears_events),
          cmocka_unit_test(ids_come_back_and_a_second_hello_is_answered),
          cmocka_unit_test(a_bad_line_is_answered_in_its_turn_with_the_cause),
          cmocka_unit_test(a_long_script_keeps_its_order_with_few_calls_in_flight),
          cmocka_unit_test(the_key_is_checked_before_anything_is_sent_and_no_token_is_kept),
          cmocka_unit_test(a_connection_that_is_lost_or_never_made_fails_with_a_sentence),
          cmocka_unit_test(whatever_a_server_sends_is_printed_as_harmless_json),
          cmocka_unit_test(a_server_that_breaks_the_protocol_ends_the_run),
          cmocka_unit_test(every_field_that_is_named_like_a_secret_is_masked_at_any_depth),
          cmocka_unit_test(a_new_invitation_code_is_masked), cmocka_unit_test(the_game_is_traced_to_a_private_file),
          cmocka_unit_test(flags_that_cannot_work_are_refused), cmocka_unit_test(a_move_is_unseen),
          cmocka_unit_test(a_move_before_logging_in_is_unseen),
          cmocka_unit_test(a_move_to_what_is_no_address_ends_the_run_and_cannot_drive_the_terminal),
          cmocka_unit_test(the_tests_own_client_follows_moves_and_fails_over))
