// Keys, accounts and hosting, in plain text.
#include "tests/terminal/rig/reader.h"

#include "tests/terminal/rig/own_server.h"

#include <pwd.h>
#include <string.h>
#include <unistd.h>

SERVER_TEST(a_changed_key_is_accepted_only_by_the_word) {
    Reader *ana = come_to_the_map(server, "Ana");
    test_server_stop(server);
    assert_int_equal(unlink(path_join(server->data.text, "server.key").text), 0);
    assert_int_equal(test_server_command(server, "new-key", NULL).status, 0);
    test_server_start(server, NULL);
    assert_contains(hear_then_prompt(ana, "The server's key has changed.\n"), "It shows: ");
    assert_contains(answer(ana, "1"), "so nothing was sent");
    assert_contains(answer(ana, "back to"), "Trust it?");
    assert_contains(answer(ana, "accept"), "2. Log in");
    write_to(ana, "log in\nAna\n" SECRET "\n");
    hear(ana, "You are in Tallowmere.");
    reader_close(ana);
}

SERVER_TEST(deleting_an_account_takes_its_name_and_password) {
    Reader *ana = come_to_the_map(server, "Ana");
    write_to(ana, "game\ndelete\nAnna\n" SECRET "\n");
    hear(ana, "Delete Ana for good?");
    hear(ana, "That is not its name, so nothing was deleted.\nYou are in Tallowmere.");
    write_to(ana, "game\ndelete\nAna\nnot the secret\n");
    hear(ana, "That is not your present password.");
    write_to(ana, "game\ndelete\nAna\n" SECRET "\n");
    hear(ana, "Your account has been deleted.");
    reader_close(ana);
    reader_close(come_to_the_map(server, "Ana")); // the name is free again
}

FOLDER_TEST(a_game_of_ones_own_opens_to_a_friend_and_closes_again) {
    char address[128];
    Path data = path_join(server->folder.text, "lanternwild/local");
    write_file(&data, "lanternwild.ini", "[server]\nopen_on = 127.0.0.1:0\n");
    Reader *host = reader_open(server, BY_PIPES, ARGS(CLIENT_PROGRAM, "--local"));
    write_to(host, "Ana\nelf\nmage\n2\n\nforfeit\nyes\ngame\nopen\n");
    hear(host, "Each friend types this:\nlanternwild ");
    const char *line = hear(host, "\n");
    text_format(address, sizeof address, "%.*s", (int)strlen(line) - 1, line);
    hear(host, AT_A_PROMPT);

    Reader *guest = reader_open(server, BY_PIPES, ARGS(CLIENT_PROGRAM, address));
    hear(guest, "1. Register");
    reader_close(guest);
    assert_contains(answer(host, "close"), "Your game is closed");
    int own_server = watch_own_server(server_in(&data));
    reader_close(host);
    outlast_own_server(own_server);
}

FOLDER_TEST(the_gateways_user_is_told_why_it_cannot_just_join) {
    char setting[128];
    text_format(setting, sizeof setting, "server.gateway_user=%s", getpwuid(getuid())->pw_name);
    test_server_start(server, ARGS("--set", setting));
    Reader *ana =
        reader_open(server, BY_PIPES, ARGS(CLIENT_PROGRAM, "--socket", path_join(server->data.text, GAME_SOCKET).text));
    assert_contains(hear(ana, "Join with --gateway, or as another user.\n"), "this server's gateway_user");
    reader_end(ana, 1);
}

RUN_TESTS(cmocka_unit_test(a_changed_key_is_accepted_only_by_the_word),
          cmocka_unit_test(deleting_an_account_takes_its_name_and_password),
          cmocka_unit_test(a_game_of_ones_own_opens_to_a_friend_and_closes_again),
          cmocka_unit_test(the_gateways_user_is_told_why_it_cannot_just_join))
