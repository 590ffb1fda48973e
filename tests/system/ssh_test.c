// The set-up in docs/ssh.md, with the installed snippet and a real sshd, on a throw-away machine.
#include "tests/system/rig/machine.h"

// The address is one that the gateway's own connection could not have.
#define PLAYERS_ADDRESS "127.0.0.77"
#define SSH "ssh -F /tmp/ssh/client "
#define AS_PLAYER " play@game "
#define AS_ANA " -i /tmp/ssh/ana ana@game "

// The manual's own commands, but for those that need systemd.
static const char SET_UP[] = "sed -n '/^## Set it up/,/^## What/s/^    sudo //p' /usr/share/doc/lanternwild/ssh.md"
                             " | grep -v '^systemctl\\|^sshd' | sed 's/ &&$//' | sh -e";

// Everything is allowed here, so that a refusal is the snippet's doing.
static const char WRITE_CONFIGURATION[] =
    "set -e; mkdir -p /tmp/ssh /run/sshd; cd /tmp/ssh\n"
    "for key in host ana; do ssh-keygen -q -t ed25519 -N '' -f $key; done\n"
    "echo \"game $(cat host.pub)\" >known\n"
    "printf '%s\\n' 'Include /etc/ssh/sshd_config.d/lanternwild.conf' 'ListenAddress 127.0.0.1:2222' 'UsePAM yes'"
    " 'HostKey /tmp/ssh/host' 'AuthorizedKeysFile /tmp/ssh/%u.pub' 'StrictModes no' 'Subsystem sftp internal-sftp'"
    " 'AllowTcpForwarding yes' 'AcceptEnv *' 'PidFile none' >server\n"
    "printf '%s\\n' 'HostName 127.0.0.1' 'Port 2222' 'HostKeyAlias game' 'UserKnownHostsFile /tmp/ssh/known'"
    " 'BindAddress " PLAYERS_ADDRESS "' 'BatchMode yes' 'ExitOnForwardFailure yes' 'SendEnv LANG' >client\n";

static Daemon service;
static Daemon sshd;

static int start_daemons(void **state) {
    (void)state;
    must("dpkg --install " GIVEN "/*.deb");
    must(SET_UP);
    must(WRITE_CONFIGURATION);
    service = service_start();
    sshd = daemon_start("exec /usr/sbin/sshd -D -e -f /tmp/ssh/server", "Server listening");
    return 0;
}

static void must_fail(const char *command, const char *reason) {
    Finished finished = shell(command);
    assert_int_not_equal(finished.status, 0);
    assert_contains(finished.err.text, reason);
}

TEST(a_player_needs_only_ssh_and_is_known_by_their_own_address) {
    Window *window = window_running(SSH AS_PLAYER);
    see(window, "I am new here");
    register_as(window, "Bo");
    answer_opening(window, "Rook");
    type(window, ENTER);
    assert_true(await_turn(window));
    make_choice(window, "60");
    assert_false(await_turn(window));
    return_to_map(window);
    daemon_await(&service, PLAYERS_ADDRESS);
    type(window, "q");
    see(window, "Quit");
    type(window, "y");
    window_close(window, 0, 0);
    assert_string_equal(must("find /home /tmp /var/tmp /run -user play").out.text, "");
}

TEST(a_command_is_refused) {
    must(SSH "-n" AS_ANA "touch /tmp/by-ana && test -e /tmp/by-ana");
    must_fail(SSH "-n" AS_PLAYER "touch /tmp/by-player", "only plays Lanternwild");
    assert_int_not_equal(shell(SSH "-ntt" AS_PLAYER "touch /tmp/by-player").status, 0);
    must("test ! -e /tmp/by-player");
}

TEST(a_subsystem_is_refused) {
    must("echo ls | sftp -F /tmp/ssh/client -b -" AS_ANA);
    // sshd drops what a subsystem says of its failure, so show that this one failed after the login.
    must_fail("echo ls | sftp -F /tmp/ssh/client -o LogLevel=VERBOSE -b -" AS_PLAYER, "Authenticated to");
}

TEST(forwards_are_refused) {
    assert_contains(must(SSH "-n -W 127.0.0.1:2222" AS_ANA).out.text, "SSH-2.0");
    must_fail(SSH "-n -W 127.0.0.1:2222" AS_PLAYER, "administratively prohibited");
    must_fail(SSH "-nN -R 2223:127.0.0.1:2222" AS_PLAYER, "forwarding failed");
    must_fail(SSH "-nN -R /tmp/forwarded.sock:127.0.0.1:2222" AS_PLAYER, "forwarding failed");
}

TEST(no_other_login_loses_its_password) {
    must_fail(SSH "-n ana@game true", "Permission denied");
    must_fail(AS("ana") "su play </dev/null", "Authentication");
}

TEST(the_manuals_commands_take_it_away) {
    must("sed -n '/^## Take it away/,$s/^    sudo //p' /usr/share/doc/lanternwild/ssh.md | grep -v ^systemctl | sed "
         "'s/ &&$//' | sh -e");
    must("! getent passwd play && ! grep play /etc/pam.d/sshd && ! ls /etc/ssh/sshd_config.d/lanternwild.conf");
    must_fail(SSH "-n" AS_PLAYER "true", "Permission denied");
}

int main(void) {
    skip_unless("command -v dpkg && command -v ssh && { test -x /usr/sbin/sshd || ls '" TOOLS_FOLDER
                "'/sshd/*.deb || ls " GIVEN "/openssh-server*; }",
                "the test of play through ssh needs dpkg, ssh and sshd. .ci/run fetches the last two.");
    enter_machine();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_player_needs_only_ssh_and_is_known_by_their_own_address),
        cmocka_unit_test(a_command_is_refused),
        cmocka_unit_test(a_subsystem_is_refused),
        cmocka_unit_test(forwards_are_refused),
        cmocka_unit_test(no_other_login_loses_its_password),
        cmocka_unit_test(the_manuals_commands_take_it_away),
    };
    return cmocka_run_group_tests(tests, start_daemons, NULL);
}
