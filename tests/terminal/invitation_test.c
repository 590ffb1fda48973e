// Registering from another machine, with every client. The test has a network of its own, in which the server sees an
// address that is not loopback.
#include "common/base/text.h"
#include "proto/address.h"
#include "tests/terminal/rig/book.h"
#include "tests/terminal/rig/reader.h"

#include <fcntl.h>
#include <sched.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

#define BOT (PROGRAMS_FOLDER "/lanternwild-bot")
#define REGISTERED "Which folk are you from?"
#define ASK_THE_HOST "Ask the host for the whole join address"

static Finished shell(const char *command) {
    return process_run((Launch){.arguments = ARGS("/bin/sh", "-c", command)});
}

static const char *last_word(Captured printed) {
    printed.text[strlen(printed.text) - 1] = '\0';
    const char *word = printed.text + strlen(printed.text);
    while (word > printed.text && word[-1] != ' ' && word[-1] != '\n') {
        word--;
    }
    return json_string_value(json_keep(json_string(word)));
}

static Address read_address(const char *text) {
    Address address;
    assert_true(address_parse(text, &address, &(Problem){""}));
    return address;
}

// Gives the join address that it prints.
static Address start_far_away(TestServer *server) {
    if (unshare(CLONE_NEWNET) != 0) {
        print_message("Skipped: making a network namespace needs root.\n");
        skip();
    }
    assert_int_equal(shell("ip link set lo up && ip address add 192.0.2.1/32 dev lo").status, 0);
    text_copy(server->address, sizeof server->address, "192.0.2.1:0");
    test_server_start(server, NULL);
    Address join = read_address(last_word(test_server_read_line(server)));
    assert_int_equal(strlen(join.secret), JOIN_SECRET_LENGTH);
    text_copy(server->address, sizeof server->address, address_text(&join).text);
    return join;
}

static Address renew(const TestServer *server) {
    return read_address(last_word(admin(server, "renew-secret")));
}

static Window *open_on(const TestServer *server, const char *address) {
    Window *window = window_open(server->folder.text, ARGS(CLIENT_PROGRAM, address));
    see(window, "I am new here");
    return window;
}

FOLDER_TEST(a_friend_pastes_one_line_and_may_register_on_a_later_visit) {
    Address join = start_far_away(server);
    Window *window = open_on(server, address_join_text(&join).text);
    assert_false(shows(window, "invitation") || shows(window, "first visit"));
    window_close(window, SIGTERM, 0);

    window = window_open(server->folder.text, ARGS(CLIENT_PROGRAM));
    see(window, "Back to 192.0.2.1");
    assert_false(shows(window, join.secret));
    type(window, "4");
    see(window, "I am new here");
    register_as(window, "Ana");
    see(window, REGISTERED);
    window_close(window, SIGTERM, 0);
}

FOLDER_TEST(after_a_renewal_the_form_asks_for_the_new_address) {
    Address join = start_far_away(server);
    Window *window = open_on(server, address_join_text(&join).text);
    Address renewed = renew(server);
    register_as(window, "Ana");
    see(window, "That join address is out of date.");
    type(window, address_join_text(&renewed).text);
    type(window, ENTER);
    see(window, REGISTERED);
    window_close(window, SIGTERM, 0);
    assert_contains(remembered_servers(server).text, renewed.secret);
}

FOLDER_TEST(a_first_meeting_shows_the_key_and_asks_for_the_whole_address) {
    Address join = start_far_away(server);
    Window *window = open_on(server, server->address);
    see(window, join.fingerprint);
    see(window, "New players need an invitation.");
    register_as(window, "Ana");
    type(window, last_word(admin(server, "invite")));
    type(window, ENTER);
    see(window, REGISTERED);
    window_close(window, SIGTERM, 0);
}

FOLDER_TEST(plain_text_does_all_the_same) {
    Address join = start_far_away(server);
    Reader *ana = reader_open(server, BY_PIPES, ARGS(CLIENT_PROGRAM, server->address));
    assert_contains(hear(ana, AT_A_PROMPT), join.fingerprint);
    write_to(ana, "register\nAna\n" SECRET "\n" SECRET "\n");
    assert_contains(hear(ana, "Invitation> "), ASK_THE_HOST);
    assert_contains(answer(ana, address_join_text(&join).text), REGISTERED);
    reader_close(ana);

    Reader *bo = reader_open(server, BY_PIPES, ARGS(CLIENT_PROGRAM, "--login", server->address));
    write_to(bo, "register\nBo\n" SECRET "\n" SECRET "\n");
    assert_lacks(hear(bo, REGISTERED), "first visit");
    reader_close(bo);

    renew(server);
    Reader *cy = reader_open(server, BY_PIPES, ARGS(CLIENT_PROGRAM, "--login", address_join_text(&join).text));
    write_to(cy, "register\nCy\n" SECRET "\n" SECRET "\n");
    hear(cy, "That join address is out of date. " ASK_THE_HOST);
    reader_close(cy);
}

// Gives what --json prints for the line.
static Captured run_script(const TestServer *server, const char *target, const char *line) {
    char command[4 * sizeof(Path)];
    text_format(command, sizeof command, "cd '%s' && echo '%s' | XDG_DATA_HOME=$PWD '%s' --json --trace trace %s",
                server->folder.text, line, CLIENT_PROGRAM, target);
    return shell(command).out;
}

static Captured trace_of(const TestServer *server) {
    return process_run((Launch){.arguments = ARGS("/bin/cat", path_join(server->folder.text, "trace").text)}).out;
}

FOLDER_TEST(a_script_registers_with_the_secret_and_no_trace_shows_it) {
    static const char REGISTER[] =
        "{\"method\":\"account.register\",\"params\":{\"name\":\"Ana\",\"password\":\"hush hush\"}}";
    Address join = start_far_away(server);
    Address unchecked = join;
    unchecked.fingerprint[0] = '\0';
    assert_contains(run_script(server, address_join_text(&unchecked).text, REGISTER).text, "bad_invitation");
    assert_lacks(trace_of(server).text, "\"invitation\"");
    assert_contains(run_script(server, address_join_text(&join).text, REGISTER).text, "\"token\"");
    assert_contains(trace_of(server).text, "\"invitation\":\"***\"");
    assert_contains(run_script(server, "--socket data/admin.sock", "{\"method\":\"admin.status\"}").text, join.secret);
    assert_lacks(trace_of(server).text, join.secret);
}

static Finished run_bot(const char *const arguments[]) {
    return process_run((Launch){.arguments = arguments});
}

FOLDER_TEST(each_bot_registers_with_the_secret) {
    Address join = start_far_away(server);
    AddressText whole = address_join_text(&join);
    assert_int_equal(run_bot(ARGS(BOT, "conform", whole.text, "--only", "account:")).status, 0);
    assert_int_equal(
        run_bot(ARGS(BOT, "load", whole.text, "--allow-remote", "--players", "2", "--seconds", "0")).status, 0);
    int ends[2];
    assert_int_equal(pipe2(ends, O_CLOEXEC), 0);
    pid_t player = process_start((Launch){ARGS(BOT, "play", whole.text), ends[1], ends[1], false});
    await_input(ends[0], "the first goal");
    kill(player, SIGTERM);
    assert_int_equal(process_wait(player), 0);
    close(ends[0]);
    close(ends[1]);

    renew(server);
    assert_contains(run_bot(ARGS(BOT, "play", whole.text)).err.text, "out of date. " ASK_THE_HOST);
    assert_contains(run_bot(ARGS(BOT, "play", server->address)).err.text, "need an invitation. " ASK_THE_HOST);
    assert_contains(run_bot(ARGS(BOT, "conform", whole.text, "--only", "account:")).err.text, "whole join address");
    assert_contains(run_bot(ARGS(BOT, "load", whole.text, "--allow-remote", "--players", "1")).err.text,
                    "whole join address");
}

RUN_TESTS(cmocka_unit_test(a_friend_pastes_one_line_and_may_register_on_a_later_visit),
          cmocka_unit_test(after_a_renewal_the_form_asks_for_the_new_address),
          cmocka_unit_test(a_first_meeting_shows_the_key_and_asks_for_the_whole_address),
          cmocka_unit_test(plain_text_does_all_the_same),
          cmocka_unit_test(a_script_registers_with_the_secret_and_no_trace_shows_it),
          cmocka_unit_test(each_bot_registers_with_the_secret))
