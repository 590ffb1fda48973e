// liblanternwild as a programmer gets it: from its packages, on a machine without the checkout. The tests run in order.
#include "common/base/text.h"
#include "proto/address.h"
#include "tests/harness/play.h"
#include "tests/system/rig/machine.h"

#include <signal.h>
#include <unistd.h>

#define EXAMPLES "/usr/share/doc/lanternwild/examples/"
#define PORT "7451"
#define SERVER "exec lanternwild-server --data /tmp/data --listen '*:" PORT "' --set accounts.hash_memory_kib=8"
#define DEFINED(file) "nm --extern-only --defined-only --just-symbols " file " | grep -v -e '^$' -e : | sort"

TEST(both_forms_export_the_headers_names_and_no_other) {
    must("dpkg --install " GIVEN "/*lanternwild*.deb");
    assert_int_equal(chdir("/tmp"), 0);
    must("grep -oE '\\blw_[a-z_]+\\(' /usr/include/lanternwild.h | tr -d '(' | sort -u >declared && test -s declared");
    must(DEFINED("--dynamic /usr/lib/liblanternwild.so") " | diff declared -");
    must(DEFINED("/usr/lib/liblanternwild.a") " | diff declared -");
    assert_lacks(must("ldd /usr/lib/liblanternwild.so").out.text, "curses");
    assert_contains(must("dpkg-query --showformat '${Depends}' --show liblanternwild0").out.text, "libuv");
}

TEST(the_bot_is_short_and_builds_by_pkg_config_and_by_cmake) {
    must("test $(wc -l <" EXAMPLES "bot.c) -lt 100");
    must("cc -std=c99 -pedantic -Wall -Wextra -Werror -o bot " EXAMPLES
         "bot.c $(pkg-config --cflags --libs lanternwild)");
    must("cc -o still " EXAMPLES
         "bot.c $(pkg-config --static --libs lanternwild | sed s/-llanternwild/-l:liblanternwild.a/)");
    assert_lacks(must("ldd still").out.text, "lanternwild");

    // This uses the tree that `cmake --install` made, which has since been moved.
    must("printf '%s\\n' 'cmake_minimum_required(VERSION 3.18)' 'project(bots C)' 'find_package(lanternwild 0.1 "
         "REQUIRED)'"
         " 'foreach(form lanternwild static)' 'add_executable(${form} " EXAMPLES "bot.c)'"
         " 'target_link_libraries(${form} lanternwild::${form})' 'endforeach()' >CMakeLists.txt"
         " && cmake -G Ninja -B made -DCMAKE_PREFIX_PATH=" GIVEN "/prefix && cmake --build made");
    assert_contains(must("ldd made/lanternwild").out.text, GIVEN "/prefix");
    assert_contains(shell("made/static").err.text, "Usage");
}

// The bot comes by an address that is not loopback, so the server demands TLS and the join address's secret.
TEST(the_bot_plays_the_ladder_over_tls_across_a_kill) {
    must("ip address add 192.0.2.1/32 dev lo");
    Daemon server = daemon_start(SERVER, "players join: ");
    const TestServer place = {.port = DEFAULT_PORT};
    Outsider *ana = join(&place, "Ana");
    call(ana, "ladder.join", "{'borrow':'slipway'}");
    Daemon bot =
        daemon_start("BOT_PASSWORD='a \"long\" secret' exec ./bot \"192.0.2.1:" PORT "/$(lanternwild-server admin "
                     "--data /tmp/data status | sed -n 's|^address: .*/||p')\" Cog 1",
                     "");
    assert_fits(play_until(ana, 4), "{'rated':true,'foe':{'trainer':'Cog'},'result':null}");
    assert_int_equal(kill(server.pid, SIGKILL), 0);
    process_wait(server.pid);
    close(server.output);

    server = daemon_start(SERVER, "players join: ");
    json_t *end = play_until(rejoin(&place, ana), 0);
    assert_fits(end, "{'ending':null}");
    daemon_await(&bot, text_equal(text_at(end, "result"), "won") ? "Cog lost against Ana." : "Cog won against Ana.");
    assert_int_equal(process_wait(bot.pid), 0);
    close(bot.output);
    daemon_stop(&server);
    outsiders_free();
}

static double percent_after(const char *said, const char *words) {
    assert_contains(said, words);
    return strtod(strstr(said, words) + strlen(words), NULL);
}

// Beating the greedy rule takes it ten times as long, which docs/library.md measures.
TEST(the_learner_learns) {
    Captured said = must("/usr/bin/python3 " EXAMPLES "learn.py 600").out;
    assert_true(percent_after(said.text, "Untrained, it wins ") < 20);
    assert_true(percent_after(said.text, "itself, it wins ") >= 35);
}

int main(void) {
    skip_unless("command -v dpkg && test -x /usr/bin/python3", "the test of the library needs dpkg and Python.");
    enter_machine();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_forms_export_the_headers_names_and_no_other),
        cmocka_unit_test(the_bot_is_short_and_builds_by_pkg_config_and_by_cmake),
        cmocka_unit_test(the_bot_plays_the_ladder_over_tls_across_a_kill),
        cmocka_unit_test(the_learner_learns),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
