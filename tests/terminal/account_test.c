// Accounts on another's server: how they are made, the game menu, and the host's hand.
#include "tests/terminal/rig/moves.h"

#include <signal.h>
#include <string.h>

static Window *come_back(const TestServer *server) {
    return window_open(server->folder.text, ARGS(CLIENT_PROGRAM, server->address));
}

FOLDER_TEST(registering_may_need_an_invitation_or_be_closed) {
    test_server_start(server, ARGS("--set", "accounts.registration=invite"));
    Captured code = admin(server, "invite");
    code.text[strcspn(code.text, "\n")] = '\0';
    Window *window = window_on(server);
    see(window, "New players need an invitation.");
    register_as(window, "Ana");
    type(window, "guess" ENTER);
    see(window, "That invitation code is wrong");
    type(window, CLEAR_LINE);
    type(window, code.text);
    type(window, ENTER);
    see(window, "Which folk are you from?");
    window_close(window, SIGTERM, 0);

    test_server_stop(server);
    test_server_start(server, ARGS("--set", "accounts.registration=closed"));
    window = window_open(server->folder.text, ARGS(CLIENT_PROGRAM, "--login", server->address));
    see(window, "This server is taking no new players.");
    window_close(window, SIGTERM, 0);
}

SERVER_TEST(a_changed_password_is_the_one_needed_after_logging_out) {
    Window *window = arrive(server, "Ana");
    choose_from_game_menu(window, "p");
    type(window, TEST_PASSWORD ENTER "brand new" ENTER "brand new" ENTER);
    see(window, "Your password is changed");
    window_close(window, SIGTERM, 0);

    window = come_back(server);
    see(window, ON_THE_MAP);
    choose_from_game_menu(window, "ly");
    see(window, "You have logged out.");
    window_close(window, SIGTERM, 0);

    window = come_back(server);
    see(window, "I have played here");
    assert_lacks(screen_of(window), "no longer valid");
    type(window, "2Ana" ENTER "brand new" ENTER);
    see(window, ON_THE_MAP);
    window_close(window, SIGTERM, 0);
}

SERVER_TEST(deleting_an_account_takes_its_name_and_password) {
    Window *window = arrive(server, "Ana");
    choose_from_game_menu(window, "d");
    type(window, "Bo" ENTER TEST_PASSWORD ENTER);
    see(window, "To delete it, type its name: Ana");
    type(window, UP CLEAR_LINE "ana" ENTER ENTER);
    see(window, "Play on this machine");
    window_close(window, SIGTERM, 0);
    sign_up(server, "Ana");
}

FOLDER_TEST(a_slowed_login_shows_its_wait) {
    test_server_start(server, ARGS("--set", "limits.enabled=true"));
    sign_up(server, "Ana");
    Window *window = window_on(server);
    type(window, "2Ana" ENTER "a wrong one");
    for (Wait wait = wait_for("the text", "Too many tries. Wait"); !shows(window, wait.text);) {
        type(window, ENTER);
        await_drawing(window, wait);
    }
    see_no(window, "Too many tries.");
    window_close(window, SIGTERM, 0);
}

SERVER_TEST(the_hosts_words_are_shown) {
    Window *window = arrive(server, "Ana");
    admin(server, "announce Lanterns at dusk");
    see(window, "Lanterns at dusk");
    admin(server, "mute Ana 1h for shouting");
    type(window, "tHello" ENTER);
    see(window, "shouting");
    admin(server, "kick Ana for running");
    see(window, "Play on this machine");
    see(window, "running");
    window_close(window, SIGTERM, 1);

    admin(server, "ban Ana 1h for cheating");
    window = come_back(server);
    see(window, "Play on this machine");
    see(window, "cheating");
    window_close(window, SIGTERM, 1);
}

SERVER_TEST(a_socket_knows_the_unix_user) {
    Path socket = path_join(server->data.text, GAME_SOCKET);
    Window *window = window_open(server->folder.text, ARGS(CLIENT_PROGRAM, "--socket", socket.text));
    see(window, "What is your name?");
    type(window, "Ana" ENTER);
    see(window, "Which folk are you from?");
    window_close(window, SIGTERM, 0);
}

RUN_TESTS(cmocka_unit_test(registering_may_need_an_invitation_or_be_closed),
          cmocka_unit_test(a_changed_password_is_the_one_needed_after_logging_out),
          cmocka_unit_test(deleting_an_account_takes_its_name_and_password),
          cmocka_unit_test(a_slowed_login_shows_its_wait), cmocka_unit_test(the_hosts_words_are_shown),
          cmocka_unit_test(a_socket_knows_the_unix_user))
