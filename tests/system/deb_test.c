// The .deb from installation to purge. The tests run in order, on one throw-away machine.
#include "tests/system/rig/machine.h"

#include <signal.h>

#define INSTALL "dpkg --install " GIVEN "/lanternwild.deb"
#define SETTINGS "/etc/lanternwild/lanternwild.ini"
#define UNIT "/usr/lib/systemd/system/lanternwild.service"
#define JOIN_BY_SOCKET AS("ana") "env LANG=C.UTF-8 lanternwild --socket /run/lanternwild/game.sock"

TEST(installing_makes_a_user_and_a_private_folder_and_starts_nothing) {
    must(INSTALL);
    assert_contains(must("getent passwd lanternwild").out.text, "/usr/sbin/nologin");
    assert_string_equal(must("stat -c '%U %a' /var/lib/lanternwild").out.text, "lanternwild 700\n");
    assert_string_equal(must("find /var/lib/lanternwild -mindepth 1").out.text, "");
    assert_string_equal(must("find /etc -name 'lanternwild.service'").out.text, "");
    assert_contains(must("dpkg-query --showformat '${Depends}' --show lanternwild").out.text, "libsqlite3");
}

TEST(systemd_accepts_the_unit_and_finds_it_little_exposed) {
    assert_string_equal(must("systemd-analyze verify " UNIT).err.text, "");
    must("systemd-analyze security --offline=true --threshold=15 " UNIT);
}

TEST(ordinary_users_join_the_service_by_its_socket_and_its_port) {
    Daemon service = service_start();
    Window *window = window_running(JOIN_BY_SOCKET);
    see(window, "What is your name?");
    type(window, "Ana" ENTER);
    answer_opening(window, "Rook");
    assert_contains(must(SERVICE_ADMIN "who").out.text, "Ana");
    window_close(window, SIGTERM, 0);

    window = window_running(AS("ana") "env LANG=C.UTF-8 lanternwild 127.0.0.1");
    see(window, "I am new here");
    register_as(window, "Bo");
    answer_opening(window, "Rook");
    window_close(window, SIGTERM, 0);

    assert_int_not_equal(shell(AS("ana") "lanternwild-server admin --data /var/lib/lanternwild status").status, 0);
    daemon_stop(&service);
}

TEST(the_units_reload_fails_on_a_bad_file) {
    static const char RELOAD[] = AS("lanternwild") "$(sed -n 's/^ExecReload=//p' " UNIT ")";
    Daemon service = service_start();
    must("echo 'nmae = Harbour' >>" SETTINGS);
    assert_int_not_equal(shell(RELOAD).status, 0);
    must("sed -i s/nmae/name/ " SETTINGS);
    must(RELOAD);
    daemon_stop(&service);
}

TEST(the_manuals_commands_restore_a_backup) {
    Daemon service = service_start();
    must("printf '[accounts]\\nregistration = closed\\n' >>" SETTINGS " && " SERVICE_ADMIN "reload");
    must(SERVICE_ADMIN
         "backup /var/lib/lanternwild/made.backup && mv /var/lib/lanternwild/made.backup /tmp/game.backup");
    must(SERVICE_ADMIN "announce afterwards");
    daemon_stop(&service);
    must("sed -i /^registration/d " SETTINGS); // as on another machine
    must("cd /tmp && sed -n '/^To restore/,/^The backup/s/^    sudo //p' /usr/share/doc/lanternwild/installing.md"
         " | grep -v ^systemctl | sed 's/^-u lanternwild /" AS("lanternwild") "/' | sh -e");
    service = service_start();
    assert_lacks(must(SERVICE_ADMIN "audit").out.text, "afterwards");
    assert_contains(must(SERVICE_ADMIN "status").out.text, "accounts: 2\n");
    assert_contains(
        must(AS("lanternwild") "lanternwild-server --check --data /var/lib/lanternwild --config " SETTINGS).out.text,
        "accounts.registration = closed\n");
    daemon_stop(&service);
}

// The systemctl here only writes down what it is asked.
TEST(the_package_restarts_and_stops_the_service_only_where_the_machines_policy_allows) {
    must("mkdir -p /run/systemd/system && cd /usr/local/bin && printf '#!/bin/sh\\necho $* >>/tmp/asked\\n' >systemctl"
         " && chmod +x systemctl");
    must(INSTALL " && dpkg --remove lanternwild");
    assert_lacks(must("cat /tmp/asked").out.text, "lanternwild");
    must("mv /usr/sbin/policy-rc.d /tmp && " INSTALL " && dpkg --remove lanternwild");
    assert_string_equal(must("grep lanternwild /tmp/asked").out.text,
                        "try-restart lanternwild.service\nstop lanternwild.service\n");
    must("mv /tmp/policy-rc.d /usr/sbin && rm -r /usr/local/bin/systemctl /run/systemd/system && " INSTALL);
}

TEST(an_upgrade_keeps_the_settings_and_a_purge_keeps_the_games) {
    must(INSTALL);
    must("grep Harbour " SETTINGS);
    assert_contains(must("dpkg --purge lanternwild").out.text, "games are kept in /var/lib/lanternwild");
    must("test ! -e /etc/lanternwild && test ! -e /usr/bin/lanternwild-server");

    must(INSTALL);
    Daemon service = service_start();
    must(SERVICE_ADMIN "reset-password Bo");
    daemon_stop(&service);
}

int main(void) {
    skip_unless("command -v dpkg && command -v systemd-analyze",
                "the test of the .deb needs dpkg and systemd-analyze.");
    enter_machine();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(installing_makes_a_user_and_a_private_folder_and_starts_nothing),
        cmocka_unit_test(systemd_accepts_the_unit_and_finds_it_little_exposed),
        cmocka_unit_test(ordinary_users_join_the_service_by_its_socket_and_its_port),
        cmocka_unit_test(the_units_reload_fails_on_a_bad_file),
        cmocka_unit_test(the_manuals_commands_restore_a_backup),
        cmocka_unit_test(the_package_restarts_and_stops_the_service_only_where_the_machines_policy_allows),
        cmocka_unit_test(an_upgrade_keeps_the_settings_and_a_purge_keeps_the_games),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
