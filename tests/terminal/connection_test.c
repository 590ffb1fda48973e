// Servers that go quiet, go away, or say what they should not.
#include "tests/harness/meddler.h"
#include "tests/terminal/rig/moves.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

// As JSON: sets the window's title, by 7-bit and 8-bit codes, and reverses the text.
#define TRICKS "\\u001b]0;x\\u0007 \\u009d0;x\\u009c \\u202e"
#define DEFUSED "?]0;x? ?0;x? ?"

// How often the process has gone to sleep, and so how often it has woken.
static long count_sleeps(pid_t pid) {
    static const char FIELD[] = "\nvoluntary_ctxt_switches:";
    char text[4096] = "";
    text_format(text, sizeof text, "/proc/%d/status", pid);
    FILE *status = fopen(text, "re");
    assert_non_null(status);
    text[fread(text, 1, sizeof text - 1, status)] = '\0';
    (void)fclose(status);
    assert_contains(text, FIELD);
    return strtol(strstr(text, FIELD) + strlen(FIELD), NULL, 10);
}

SERVER_TEST(a_silent_server_is_given_up_and_found_again_while_an_idle_client_sleeps) {
    Window *idle = arrive(server, "Bo");
    Window *window = arrive(server, "Ana");
    assert_int_equal(kill(server->pid, SIGSTOP), 0);
    type(window, "b");
    see(window, "Waiting for the server");
    long sleeps = count_sleeps(idle->pid);
    Wait wait = wait_for("the client to give up on", "the server");
    for (wait.deadline_ms += WAIT_MS; !shows(window, "Reconnecting… The server has stopped answering.");) {
        await_drawing(window, wait);
    }
    assert_in_range(count_sleeps(idle->pid) - sleeps, 0, 2); // a toast may run out, and be drawn over
    assert_int_equal(kill(server->pid, SIGCONT), 0);
    see_no(window, "Reconnecting");
    see(window, "Ewerling");

    test_server_kill(server);
    see(idle, "Reconnecting");
    test_server_start(server, NULL);
    see_no(idle, "Reconnecting");
    window_close(idle, SIGTERM, 0);
    window_close(window, SIGTERM, 0);
}

static int await_call(int fd) {
    Buffer input = {0};
    json_t *frame = NULL;
    while (!frame) {
        uint8_t bytes[512];
        await_input(fd, "a call");
        ssize_t length = read(fd, bytes, sizeof bytes);
        assert_true(length > 0);
        buffer_append(&input, (Bytes){bytes, (size_t)length});
        frame = json_take_msgpack(&input);
    }
    buffer_free(&input);
    return number_at(frame, "1");
}

SERVER_TEST(nothing_from_a_server_drives_the_terminal) {
    json_t *welcome = call(connect_tcp(server), "hello", "{'protocol':1}");
    json_object_set(welcome, "name", json_at(json_of("['" TRICKS "']"), "0"));
    Meddler mock = meddler_open(server, (Spoiler){0});
    Buffer recording = {0};
    Window *window = window_open(server->folder.text, ARGS(CLIENT_PROGRAM, "--no-tls", mock.address));
    window->recording = &recording;
    see(window, "Connecting to"); // unread, the first picture fills the terminal and stops the client before it dials
    await_input(mock.listener, "the client");
    Relay relay = {.program = accept4(mock.listener, NULL, NULL, SOCK_CLOEXEC)};
    relay_send(&relay, json_of("[1,%d,null,%s]", await_call(relay.program), json_text(welcome)));
    see(window, DEFUSED);
    relay_send(&relay, json_of("[2,'server.notice',[{'kind':'announcement','message':'News " TRICKS "'}]]"));
    see(window, "News " DEFUSED);
    relay_send(&relay, json_of("[2,'session.closed',[{'reason':'kicked','message':'Bye " TRICKS "'}]]"));
    see(window, "Bye " DEFUSED);
    window_close(window, SIGTERM, 1);

    buffer_append(&recording, (Bytes){(const uint8_t *)"", 1});
    const char *sent = (const char *)recording.data;
    assert_contains(sent, "Bye " DEFUSED "\r\n"); // printed at the end
    assert_lacks(sent, "\033]");
    assert_lacks(sent, "\xC2\x9D");
    char reversal[RUNE_SIZE];
    rune_encode(0x202E, reversal);
    assert_lacks(sent, reversal);
    buffer_free(&recording);
    close(relay.program);
    meddler_close(&mock);
}

RUN_TESTS(cmocka_unit_test(a_silent_server_is_given_up_and_found_again_while_an_idle_client_sleeps),
          cmocka_unit_test(nothing_from_a_server_drives_the_terminal))
