// docs/scripting.md and docs/simulator.md, and clients on libraries that we did not write, against a real server.
#include "common/base/text.h"
#include "tests/system/rig/machine.h"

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
    bool pia_won = strstr(said, "Pia won against Jo.") != NULL;
    assert_contains(said, pia_won ? "Jo lost against Pia." : "Jo won against Pia.");
    assert_contains(said, pia_won ? "Pia won against Jo." : "Pia lost against Jo.");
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

SERVER_TEST(the_bots_can_swap_parts) {
    enter_folder(server);
    Daemon waiting = daemon_start(WITH_NODE_MODULES "exec docs/examples/bot.js $port Jo", "Jo caught ");
    Finished challenger = must("docs/examples/bot.py $port Pia Jo");
    daemon_await(&waiting, " against Pia.");
    assert_int_equal(process_wait(waiting.pid), 0);
    close(waiting.output);
    text_append(challenger.out.text, sizeof challenger.out.text, "%s", waiting.said.text);
    expect_a_battle(challenger.out.text);
    expect_two_creatures_each(server);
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
        cmocka_unit_test(pynvim_gets_results_and_errors),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
