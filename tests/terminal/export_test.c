// Exporting a trainer from the menu, in plain text and by a command, and what a profile then says.
#include "tests/terminal/rig/reader.h"

#include "tests/harness/upkeep.h"
#include "tests/terminal/rig/own_server.h"

#include <signal.h>

static void bring_in(const TestServer *server, const char *saved, const char *name) {
    admin(server, "import %s/lanternwild/trainers/%s %s", server->folder.text, saved, name);
}

SERVER_TEST(the_game_menu_exports_and_a_profile_says_brought_in) {
    Window *window = arrive(server, "Ana");
    choose_from_game_menu(window, "s");
    see(window, "ana.lwtrainer");
    window_close(window, SIGTERM, 0);
    bring_in(server, "ana.lwtrainer", "Anna");

    window = window_open(server->folder.text, ARGS(CLIENT_PROGRAM, server->address));
    see(window, ON_THE_MAP);
    type(window, "o/Anna" ENTER);
    see(window, "brought in from another game");
    window_close(window, SIGTERM, 0);
}

SERVER_TEST(plain_text_exports_and_never_over_an_earlier_file) {
    Reader *ana = come_to_the_map(server, "Ana");
    write_to(ana, "game\nexport\n");
    hear(ana, "/trainers/ana.lwtrainer\n");
    write_to(ana, "game\nexport\n");
    hear(ana, "/trainers/ana-2.lwtrainer\n");
    reader_close(ana);
    bring_in(server, "ana-2.lwtrainer", "Anna");

    Path file = path_join(server->folder.text, "remembered.lwtrainer");
    Reader *command = reader_open(server, BY_PIPES, ARGS(CLIENT_PROGRAM, "--export", file.text, server->address));
    hear(command, "Exported.");
    reader_close(command);
    admin(server, "import %s Annie", file.text);
}

static Finished export_from(const TestServer *game, const char *file, const char *trainer) {
    return process_run((Launch){.arguments = ARGS(CLIENT_PROGRAM, "--data", game->data.text, "--export", file,
                                                  trainer ? "--trainer" : NULL, trainer)});
}

static void make_trainer(const TestServer *server, const char *name) {
    Outsider *player = greet_locally(server);
    call(player, "account.local", "{'name':'%s'}", name);
    call(player, "trainer.create", "{'starter':'fire','rival':'Wren'}");
}

FOLDER_TEST(the_command_exports_from_ones_own_game_and_makes_no_trainer) {
    Path file = path_join(server->folder.text, "mine.lwtrainer");
    expect_failure(export_from(server, file.text, NULL), "There is no game in");
    test_server_start(server, NULL);
    expect_failure(export_from(server, file.text, "Zoe"), "no trainer in that game");
    make_trainer(server, "Zoë");
    expect_failure(export_from(server, file.text, "Bo"), "name one of your trainers: Zoë");
    make_trainer(server, "Bo");
    expect_failure(export_from(server, file.text, NULL), "name one of your trainers: Zoë, Bo");
    expect_failure(export_from(server, file.text, "Cy"), "name one of your trainers");
    assert_lacks(admin(server, "accounts").text, "Cy");

    test_server_stop(server);
    assert_contains(export_from(server, file.text, "zoe").out.text, file.text);
    int own_server = watch_own_server(server_in(&server->data));
    expect_failure(export_from(server, file.text, "Bo"), "exists");
    outlast_own_server(own_server);
    assert_contains(admin(server, "import %s Other --dry-run", file.text).text, "1 creature up to level 5");
}

RUN_TESTS(cmocka_unit_test(the_game_menu_exports_and_a_profile_says_brought_in),
          cmocka_unit_test(plain_text_exports_and_never_over_an_earlier_file),
          cmocka_unit_test(the_command_exports_from_ones_own_game_and_makes_no_trainer))
