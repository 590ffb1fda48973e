// Keys as terminals send them and as a player remaps them, and what a step costs.
#include "tests/terminal/rig/moves.h"

#include <pwd.h>
#include <signal.h>
#include <unistd.h>

#define PREFERENCES "lanternwild/preferences.ini"
#define WHEEL_DOWN "\033[<65;1;1M"

static void step(Window *window, const char *keys, int columns, int rows) {
    Spot from = spot_of(window, "@•");
    type(window, keys);
    see_at(window, "@•", (Spot){from.column + columns, from.row + rows});
}

SERVER_TEST(every_way_of_walking_walks_and_nothing_else_does) {
    // Arrows and the keypad without NumLock, in both modes; the keypad with it, in both modes; and letters, in five
    // layouts.
    static const char *const ways[][4] = {{DOWN, RIGHT, LEFT, UP},
                                          {"\033OB", "\033OC", "\033OD", "\033OA"},
                                          {"2", "6", "4", "8"},
                                          {"\033Or", "\033Ov", "\033Ot", "\033Ox"},
                                          {"s", "d", "A", "W"},
                                          {"j", "l", "h", "k"},
                                          {"ы", "в", "Ф", "Ц"},
                                          {"σ", "δ", "Α", "ς"},
                                          {"\u05D3", "\u05D2", "\u05E9", "'"},
                                          {"ㄴ", "ㅇ", "ㅁ", "ㅈ"}};
    Window *window = arrive(server, "Ana");
    for (int i = 0; i < COUNT_OF(ways); i++) {
        step(window, ways[i][0], 0, 1);
        step(window, ways[i][1], 2, 0);
        step(window, ways[i][2], -2, 0);
        step(window, ways[i][3], 0, -1);
    }
    step(window, "\033[200~qy\r\033[B\033[201~\033[?62;4c\033]11;qy\a\033[M#qy\033q" WHEEL_DOWN RIGHT, 2, 0);
    type(window, "t\033[200~one\r two\033[201~\033b\013\001\031 ");
    see(window, "two one");
    window_close(window, SIGTERM, 0);
}

SERVER_TEST(the_wheel_moves_through_a_menu_that_binds_only_arrows) {
    Window *window = window_on(server);
    type(window, WHEEL_DOWN ENTER);
    see(window, "─ Log in ─");
    window_close(window, SIGTERM, 0);
}

SERVER_TEST(a_step_sends_under_400_bytes) {
    static const char *const depths[] = {"256", "true"};
    window_close(arrive(server, "Ana"), SIGTERM, 0);
    for (int i = 0; i < COUNT_OF(depths); i++) {
        Buffer recording = {0};
        Window *window = window_open(server->folder.text, ARGS(CLIENT_PROGRAM, "--colors", depths[i], server->address));
        step(window, DOWN, 0, 1);
        window->recording = &recording;
        for (int steps = 0; steps < 4; steps++) {
            recording.length = 0;
            step(window, steps % 2 == 0 ? UP : DOWN, 0, steps % 2 == 0 ? -1 : 1);
            assert_in_range(recording.length, 1, 399);
        }
        step(window, UP, 0, -1);
        window_close(window, SIGTERM, 0);
        buffer_free(&recording);
    }
}

SERVER_TEST(remapped_keys_act_and_show_but_not_while_typing) {
    window_close(arrive(server, "Ana"), SIGTERM, 0);
    write_file(&server->folder, ".config/" PREFERENCES, "[keys]\r\nz = down\r\nx = sideways\r\ng = t\r\n");
    Window *window = window_open(server->folder.text, ARGS(CLIENT_PROGRAM, server->address));
    see(window, "preferences.ini, line 3: 'sideways' is not a key.");
    see(window, "←↑z→ go");
    see(window, "g chat");
    step(window, "z", 0, 1);
    type(window, "gzigzag");
    see(window, "zigzag");
    see(window, "↑↓ scroll");
    window_close(window, SIGTERM, 0);
}

FOLDER_TEST(a_gateway_reads_no_preferences) {
    char gateway_user[128];
    text_format(gateway_user, sizeof gateway_user, "server.gateway_user=%s", getpwuid(getuid())->pw_name);
    test_server_start(server, ARGS("--set", gateway_user));
    Path socket = path_join(server->data.text, GAME_SOCKET);
    char config_home[PATH_MAX];
    text_format(config_home, sizeof config_home, "XDG_CONFIG_HOME=%s", server->folder.text);
    write_file(&server->folder, PREFERENCES, "[keys]\nz = esc\n");
    const char *const *settings = ARGS(config_home, "SSH_CONNECTION=127.0.0.1 50000 127.0.0.1 22");
    Window *window = window_open_with(server->folder.text, settings, ARGS(CLIENT_PROGRAM, server->address));
    see(window, "z leave");
    window_close(window, SIGTERM, 0);
    window =
        window_open_with(server->folder.text, settings, ARGS(CLIENT_PROGRAM, "--gateway", "--socket", socket.text));
    see(window, "Esc leave");
    window_close(window, SIGTERM, 0);
}

RUN_TESTS(cmocka_unit_test(every_way_of_walking_walks_and_nothing_else_does),
          cmocka_unit_test(the_wheel_moves_through_a_menu_that_binds_only_arrows),
          cmocka_unit_test(a_step_sends_under_400_bytes),
          cmocka_unit_test(remapped_keys_act_and_show_but_not_while_typing),
          cmocka_unit_test(a_gateway_reads_no_preferences))
