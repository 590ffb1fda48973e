// docs/scripting.md and docs/simulator.md, and clients on libraries that we did not write, against a real server.
#include "common/base/text.h"
#include "tests/harness/postgres.h"
#include "tests/harness/secure.h"
#include "tests/harness/upkeep.h"
#include "tests/system/rig/machine.h"

#include <signal.h>
#include <string.h>
#include <unistd.h>

#define PROJECT TESTS_FOLDER "/.."
#define WITH_NODE_MODULES "NODE_PATH='" PROJECT "/build/examples/node_modules' "
#define BLOCKS(language) "sed -n '/^```" language "$/,/^```$/{/^```/!p}' \"$page\""

// Makes the server's folder look like a clone.
static void enter_folder(const TestServer *server) {
    char port[8];
    text_format(port, sizeof port, "%d", server->port);
    assert_int_equal(chdir(server->folder.text), 0);
    assert_int_equal(setenv("port", port, 1), 0);
    assert_int_equal(setenv("XDG_DATA_HOME", server->folder.text, 1), 0);
    must("ln -s '" PROJECT "/docs' '" PROJECT "/build' .");
}

static void expect_a_battle(const char *said) {
    assert_contains(said, "Pia caught ");
    assert_contains(said, "Jo caught ");
    bool pia_won = strstr(said, "Pia won against Jo [bot].") != NULL;
    assert_contains(said, pia_won ? "Jo lost against Pia [bot]." : "Jo won against Pia [bot].");
    assert_contains(said, pia_won ? "Pia won against Jo [bot]." : "Pia lost against Jo [bot].");
}

static void expect_two_creatures_each(const TestServer *server) {
    Outsider *witness = join(server, "Witness");
    assert_int_equal(count_at(call(witness, "collection.list", "{'owner':'Pia'}"), "creatures"), 2);
    assert_int_equal(count_at(call(witness, "collection.list", "{'owner':'Jo'}"), "creatures"), 2);
}

// Leaves what it printed in the file `said`.
static void run_page(const char *page) {
    assert_int_equal(setenv("page", page, 1), 0);
    must(BLOCKS("sh") " >page.sh && PATH='" PROGRAMS_FOLDER "':$PATH sh -e page.sh >said");
    must(BLOCKS("json") " >shown && test -s shown && while read -r line; do grep -qF \"$line\" said || "
                        "{ echo \"Not printed: $line\"; cat said; exit 1; }; done <shown");
}

FOLDER_TEST(the_simulators_page_runs_as_written) {
    enter_folder(server);
    run_page("docs/simulator.md");
    assert_contains(must("grep first.py said").out.text, " of 20 against random");
    assert_lacks(must("grep -v '^{' said").out.text, "Faults");
}

SERVER_TEST(the_page_runs_as_written_and_prints_what_it_shows) {
    enter_folder(server);
    run_page("docs/scripting.md");
    expect_a_battle(must("grep -v '^{' said").out.text);
    expect_two_creatures_each(server);
}

// The commands start Jo, who waits, and Pia, who challenges.
static void expect_them_to_meet(const char *jo, const char *pia) {
    Daemon waiting = daemon_start(jo, "Jo caught ");
    Finished challenger = must(pia);
    daemon_await(&waiting, " against Pia [bot].");
    assert_int_equal(process_wait(waiting.pid), 0);
    close(waiting.output);
    text_append(challenger.out.text, sizeof challenger.out.text, "%s", waiting.said.text);
    expect_a_battle(challenger.out.text);
}

SERVER_TEST(the_bots_can_swap_parts) {
    enter_folder(server);
    expect_them_to_meet(WITH_NODE_MODULES "exec docs/examples/bot.js $port Jo", "docs/examples/bot.py $port Pia Jo");
    expect_two_creatures_each(server);
}

// The server that they are given has been drained, so it passes both on.
FOLDER_TEST(both_bots_follow_a_move) {
    assert_int_equal(chdir("/"), 0); // PostgreSQL will not start in the last test's folder, which has gone
    TestWorld world = test_postgres_new_world(test_postgres_shared(), NULL);
    TestServer *other = test_server_create();
    test_server_set_world(other, world.url);
    test_server_set_world(server, world.url);
    test_server_start(other, NULL);
    test_postgres_await(test_postgres_shared(), &world, "EXISTS (SELECT FROM servers WHERE address != '')");
    test_server_start(server, NULL);
    admin(server, "drain");
    enter_folder(server);
    expect_them_to_meet("exec docs/examples/bot.py $port Jo", WITH_NODE_MODULES "docs/examples/bot.js $port Pia Jo");
    assert_contains(admin(server, "metrics").text, "\nlanternwild_logins_total 0\n");
    test_server_free(other);
}

// It is killed itself before the battle, and the server during it.
static void expect_to_come_back(TestServer *server, const char *program) {
    const char *command = WITH_NODE_MODULES "exec docs/examples/$bot \"127.0.0.1:$port/$secret#$key\" Cog";
    enter_folder(server);
    assert_int_equal(setenv("bot", program, 1), 0);
    assert_int_equal(setenv("key", fingerprint_seen(secure(connect_tcp(server))), 1), 0);
    Outsider *ana = join(server, "Ana");
    test_server_stop(server);
    test_server_start(server, ARGS("--set", "accounts.registration=invite"));
    assert_int_equal(setenv("secret", last_word(admin(server, "invite 1")), 1), 0);

    Daemon bot = daemon_start(command, "Cog is ready");
    assert_int_equal(kill(bot.pid, SIGKILL), 0);
    process_wait(bot.pid);
    close(bot.output);
    assert_string_equal(must("stat -c %a Cog@127.0.0.1-$port.token").out.text, "600\n");
    bot = daemon_start(command, "Cog is ready");
    assert_lacks(bot.said.text, "caught");

    ana = rejoin(server, ana);
    call(ana, "challenge.send", "{'to':'Cog'}");
    assert_fits(play_until(ana, 2), "{'foe':{'trainer':'Cog [bot]'},'result':null}");
    test_server_crash_and_restart(server);
    json_t *end = play_until(rejoin(server, ana), 0);
    assert_fits(end, "{'ending':null}");
    daemon_await(&bot, text_equal(text_at(end, "result"), "won") ? "Cog lost against Ana." : "Cog won against Ana.");
    assert_int_equal(process_wait(bot.pid), 0);
    close(bot.output);
}

SERVER_TEST(the_python_bot_comes_back) {
    expect_to_come_back(server, "bot.py");
}

SERVER_TEST(the_javascript_bot_comes_back) {
    expect_to_come_back(server, "bot.js");
}

// 127.1 leads to the test's server, but is no name that the bots know for this machine.
SERVER_TEST(neither_bot_speaks_to_a_server_that_it_cannot_verify) {
    const char *const programs[] = {"bot.py", "bot.js"};
    enter_folder(server);
    for (int i = 0; i < COUNT_OF(programs); i++) {
        assert_int_equal(setenv("bot", programs[i], 1), 0);
        Finished wrong = shell(WITH_NODE_MODULES "docs/examples/$bot 127.0.0.1:$port#aaaaaaaaaaaaaaaaaaaaaaaaaa Cog");
        assert_int_equal(wrong.status, 1);
        assert_contains(wrong.err.text, "key is not the one");
        Finished unknown = shell(WITH_NODE_MODULES "docs/examples/$bot 127.1:$port Cog");
        assert_int_equal(unknown.status, 1);
        assert_contains(unknown.err.text, "cannot be verified");
    }
    sign_up(server, "Cog");
}

SERVER_TEST(pynvim_gets_results_and_errors) {
    enter_folder(server);
    assert_string_equal(must("/usr/bin/python3 '" TESTS_FOLDER "/system/examples/pynvim_smoke.py' $port").out.text,
                        "Vim\nno_trainer\n");
}

int main(void) {
    skip_unless("/usr/bin/python3 -c 'import msgpack, pynvim'",
                "the test of the example bots needs python3-msgpack and python3-pynvim.");
    skip_unless(WITH_NODE_MODULES "node -e 'require(\"msgpack5rpc\")'",
                "the test of the example bots needs npm, and the packages that docs/scripting.md installs with it.");
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_page_runs_as_written_and_prints_what_it_shows),
        cmocka_unit_test(the_simulators_page_runs_as_written),
        cmocka_unit_test(the_bots_can_swap_parts),
        cmocka_unit_test(both_bots_follow_a_move),
        cmocka_unit_test(the_python_bot_comes_back),
        cmocka_unit_test(the_javascript_bot_comes_back),
        cmocka_unit_test(neither_bot_speaks_to_a_server_that_it_cannot_verify),
        cmocka_unit_test(pynvim_gets_results_and_errors),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
