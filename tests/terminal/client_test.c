// The client as a program: its own server, its failures, and the terminal that it leaves behind.
#include "tests/terminal/rig/moves.h"

#include "tests/terminal/rig/own_server.h"

#include <signal.h>
#include <string.h>
#include <sys/xattr.h>
#include <unistd.h>

// Of IPv4 and IPv6 alike, whether they listen or not.
static int count_tcp_sockets(pid_t pid) {
    enum { DESCRIPTORS_MAX = 64 };
    int count = 0;
    for (int fd = 0; fd < DESCRIPTORS_MAX; fd++) {
        char path[64];
        char protocol[32] = "";
        text_format(path, sizeof path, "/proc/%d/fd/%d", pid, fd);
        count += getxattr(path, "system.sockprotoname", protocol, sizeof protocol - 1) > 0 && strstr(protocol, "TCP");
    }
    return count;
}

static Window *play_locally(const TestServer *server) {
    Window *window = window_open(server->folder.text, ARGS(CLIENT_PROGRAM, "--local"));
    see(window, "Play on this machine");
    type(window, ENTER);
    return window;
}

static void close_and_outlast_own_server(Window *window, int signal, pid_t own_server) {
    int watch = watch_own_server(own_server);
    window_close(window, signal, 0);
    outlast_own_server(watch);
}

SERVER_TEST(a_game_of_ones_own_needs_no_password_and_is_there_next_time) {
    Path data = path_join(server->folder.text, "lanternwild/local");
    Window *window = play_locally(server);
    see(window, "What is your name?");
    type(window, "Zoë" ENTER);
    answer_opening(window, "Rook");
    assert_true(count_tcp_sockets(server->pid) > 0); // a hosted server's port does show
    assert_int_equal(count_tcp_sockets(server_in(&data)), 0);
    close_and_outlast_own_server(window, SIGHUP, server_in(&data));

    window = play_locally(server);
    see(window, "There you are, Zoë!");
    close_and_outlast_own_server(window, SIGTERM, server_in(&data));
}

static Window *begin_own_game(const TestServer *server, const char *name) {
    Window *window = play_locally(server);
    see(window, "What is your name?");
    type(window, name);
    type(window, ENTER);
    play_to_the_map(window);
    return window;
}

FOLDER_TEST(a_game_of_ones_own_holds_several_trainers) {
    Path data = path_join(server->folder.text, "lanternwild/local");
    Window *window = begin_own_game(server, "Ana");
    choose_from_game_menu(window, "n");
    see(window, "What is your name?");
    type(window, "Bo" ENTER);
    play_to_the_map(window);
    choose_from_game_menu(window, "t");
    see(window, "2  Bo");
    type(window, "1");
    see(window, "Ana · ");
    window_close(window, SIGTERM, 0);

    window = play_locally(server);
    see(window, "Who is playing?");
    type(window, "2");
    see(window, "Bo · ");
    close_and_outlast_own_server(window, SIGTERM, server_in(&data));
}

FOLDER_TEST(a_game_of_ones_own_opens_to_a_friend_and_closes_again) {
    Path data = path_join(server->folder.text, "lanternwild/local");
    char address[128];
    write_file(&data, "lanternwild.ini", "[server]\nopen_on = 127.0.0.1:0\n[accounts]\nhash_memory_kib = 8\n");
    Window *host = begin_own_game(server, "Ana");
    choose_from_game_menu(host, "o");
    see(host, "lanternwild 127.0.0.1:");
    const char *shown = strstr(screen_of(host), "127.0.0.1:");
    text_format(address, sizeof address, "%.*s", (int)strcspn(shown, " \n"), shown);
    assert_contains(address, "#");

    Window *guest = window_open(server->folder.text, ARGS(CLIENT_PROGRAM, address));
    see(guest, "I am new here");
    register_as(guest, "Bo");
    answer_opening(guest, "Rook");
    window_close(guest, SIGTERM, 0);

    type(host, "c");
    see(host, "Your game is closed");
    guest = window_open(server->folder.text, ARGS(CLIENT_PROGRAM, address));
    see(guest, "no server is listening there");
    window_close(guest, SIGTERM, 1);
    close_and_outlast_own_server(host, SIGTERM, server_in(&data));
}

FOLDER_TEST(a_data_folder_that_cannot_be_made_gets_a_sentence) {
    Path file = write_file(&server->folder, "file", "");
    Window *window =
        window_open(server->folder.text, ARGS(CLIENT_PROGRAM, "--local", "--data", path_join(file.text, "game").text));
    see(window, "Cannot make the data folder");
    type(window, "q");
    window_close(window, 0, 1);
}

SERVER_TEST(an_unreachable_server_gets_a_sentence) {
    test_server_stop(server);
    Window *window = window_open(server->folder.text, ARGS(CLIENT_PROGRAM, server->address));
    see(window, "no server is listening there.");
    see(window, server->address);
    type(window, "q");
    window_close(window, 0, 1);
}

SERVER_TEST(a_second_login_tells_the_first_why_it_was_closed) {
    Window *first = arrive(server, "Ana");
    Window *second = window_on(server);
    log_in_as(second, "ana");
    see(second, ON_THE_MAP);
    see(first, "You logged in somewhere else.");
    window_close(first, SIGTERM, 1);
    window_close(second, SIGTERM, 0);
}

SERVER_TEST(help_and_a_tiny_window_lose_nothing) {
    Window *window = window_on(server);
    type(window, "?");
    see(window, "Each server keeps its own accounts.");
    type(window, " 1Half-typed");
    see(window, "Half-typed");
    window_resize(window, 30, 6);
    see(window, "Too small");
    assert_lacks(screen_of(window), "Half-typed");
    window_resize(window, 80, 24);
    see(window, "Half-typed");
    type(window, " name");
    see(window, "Half-typed name");
    assert_true(window->is_on_alternate_screen && window->reports_clicks); // which closing must undo
    window_close(window, SIGTERM, 0);
}

RUN_TESTS(cmocka_unit_test(a_game_of_ones_own_needs_no_password_and_is_there_next_time),
          cmocka_unit_test(a_game_of_ones_own_holds_several_trainers),
          cmocka_unit_test(a_game_of_ones_own_opens_to_a_friend_and_closes_again),
          cmocka_unit_test(a_data_folder_that_cannot_be_made_gets_a_sentence),
          cmocka_unit_test(an_unreachable_server_gets_a_sentence),
          cmocka_unit_test(a_second_login_tells_the_first_why_it_was_closed),
          cmocka_unit_test(help_and_a_tiny_window_lose_nothing))
