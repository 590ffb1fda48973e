// What `cmake --install` made from a clone, moved into an ordinary user's home on a machine without the checkout.
#include "tests/system/rig/machine.h"

#include <signal.h>

#define ANAS AS("ana") "env LANG=C.UTF-8 /home/ana/games/bin/"

TEST(a_game_of_ones_own_starts_the_server_beside_it) {
    Window *window = window_running(ANAS "lanternwild --local");
    see(window, "Play on this machine");
    type(window, ENTER);
    see(window, "What is your name?");
    type(window, "Ana" ENTER);
    answer_opening(window, "Rook");
    window_close(window, SIGTERM, 0);
}

TEST(an_ordinary_user_hosts_and_joins_by_the_printed_address) {
    Daemon server = daemon_start("exec " ANAS "lanternwild-server --listen 127.0.0.1:0", "players join: ");
    Window *window =
        window_running(ANAS "lanternwild \"$(" ANAS "lanternwild-server admin status | sed -n 's/^address: *//p')\"");
    see(window, "I am new here");
    register_as(window, "Bo");
    answer_opening(window, "Rook");
    window_close(window, SIGTERM, 0);
    daemon_stop(&server);
}

int main(void) {
    enter_machine();
    must(AS("ana") "cp -r " GIVEN "/prefix /home/ana/games && rm -r " GIVEN "/prefix");
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_of_ones_own_starts_the_server_beside_it),
        cmocka_unit_test(an_ordinary_user_hosts_and_joins_by_the_printed_address),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
