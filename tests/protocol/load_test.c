// lanternwild-bot load counts what the server counts, cannot be fooled by a stall, and keeps to loopback.
#include "tests/harness/meddler.h"
#include "tests/harness/upkeep.h"

#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

#define BOT (PROGRAMS_FOLDER "/lanternwild-bot")

// A running generator, with both its outputs in one pipe.
typedef struct Load {
    pid_t pid;
    int out;
    Captured said;
    size_t length;
} Load;

static Load start_load(const char *address, const char *flags) {
    enum { ARGUMENTS_MAX = 24 };
    char words[256];
    char *rest = words;
    const char *arguments[ARGUMENTS_MAX + 1] = {BOT, "load", address};
    text_copy(words, sizeof words, flags);
    for (int i = 3; rest; i++) {
        assert_true(i < ARGUMENTS_MAX);
        arguments[i] = strsep(&rest, " ");
    }
    int ends[2];
    assert_int_equal(pipe2(ends, O_CLOEXEC), 0);
    Load load = {.pid = process_start((Launch){.arguments = arguments, .out = ends[1], .err = ends[1]}), ends[0]};
    close(ends[1]);
    return load;
}

static bool read_more(Load *load, const char *awaited) {
    await_input(load->out, awaited);
    ssize_t length = read(load->out, load->said.text + load->length, CAPTURED_SIZE - 1 - load->length);
    load->length += length > 0 ? (size_t)length : 0;
    return length > 0;
}

static void await_words(Load *load, const char *words) {
    while (!strstr(load->said.text, words) && read_more(load, words)) {
    }
    assert_contains(load->said.text, words);
}

// Returns the report, or NULL if it printed none as JSON.
static json_t *finish(Load *load, int status) {
    while (read_more(load, "the generator's end")) {
    }
    close(load->out);
    assert_lacks(load->said.text, "Sanitizer");
    assert_lacks(load->said.text, "runtime error");
    if (process_wait(load->pid) != status) {
        fail_msg("The status is not %d, after:\n%s", status, load->said.text);
    }
    const char *report = strstr(load->said.text, "{\"phase\":\"done\"");
    return report ? json_keep(json_loads(report, JSON_DISABLE_EOF_CHECK, NULL)) : NULL;
}

static json_t *run_load(const char *address, const char *flags) {
    Load load = start_load(address, flags);
    json_t *report = finish(&load, 0);
    assert_fits(report, "{'errors':0}");
    return report;
}

static int figure(json_t *report, const char *path) {
    assert_true(json_is_number(json_at(report, path)));
    return (int)json_number_value(json_at(report, path));
}

static int metric(const TestServer *server, const char *name) {
    char start[64];
    Captured metrics = admin(server, "metrics");
    text_format(start, sizeof start, "\nlanternwild_%s ", name);
    assert_contains(metrics.text, start);
    return (int)strtol(strstr(metrics.text, start) + strlen(start), NULL, 10);
}

// Ten of each part act 20 times each. The last replies may come after the window, so the report may be a little short.
static void expect_scheduled_counts(const TestServer *server, const char *transport) {
    enum { EACH = 10 * 20, SET_UP = 40 * 3 + 1 };
    char flags[160];
    text_format(flags, sizeof flags,
                "--json --players 40 --seconds 2 --mix walk=1,chat=1,ping=1,idle=1 --think-ms 100 --step-ms 100%s",
                transport);
    int calls_before = metric(server, "calls_total");
    int own_calls = metric(server, "calls_total") - calls_before;
    json_t *report = run_load(server->address, flags);
    assert_int_equal(metric(server, "calls_total") - calls_before - 2 * own_calls, SET_UP + 3 * EACH);
    assert_int_equal(metric(server, "accounts_created_total"), 40);
    assert_int_equal(metric(server, "chat_lines_total"), EACH);
    assert_in_range(figure(report, "steps"), EACH * 3 / 4, EACH);
    assert_in_range(figure(report, "pings"), EACH * 3 / 4, EACH);
    assert_in_range(figure(report, "chat_lines"), EACH * 3 / 4, EACH);
    assert_int_equal(figure(report, "calls"),
                     figure(report, "steps") + figure(report, "pings") + figure(report, "chat_lines"));
    int sent = metric(server, "sent_bytes_total");
    assert_in_range(figure(report, "bytes_received"), sent / 2, sent);
    assert_in_range(figure(report, "seen_ms.p90"), 10, 1000);
}

SERVER_TEST(a_plain_crowd_keeps_its_schedule) {
    expect_scheduled_counts(server, " --no-tls");
}

SERVER_TEST(a_tls_crowd_keeps_its_schedule) {
    expect_scheduled_counts(server, "");
}

// A turn takes two choices, or one when a creature must be replaced; a new fight takes two calls more.
SERVER_TEST(pairs_fight_again_and_count_each_turn_once) {
    json_t *report = run_load(server->address, "--json --no-tls --players 4 --seconds 2 --mix battle=1 --think-ms 0");
    int calls = figure(report, "calls");
    assert_true(metric(server, "fights_started_total") > 2);
    assert_in_range(figure(report, "turns"), calls * 2 / 5, calls * 3 / 4);
    assert_in_range(figure(report, "bytes_per_turn"), 300, 2000);
    assert_fits(report, "{'wild_turns':0,'steps':0}");
}

SERVER_TEST(companies_and_expeditions_fight_on) {
    const char *const mixes[] = {"company=1", "expedition=1"};
    for (int i = 0; i < COUNT_OF(mixes); i++) {
        char flags[128];
        text_format(flags, sizeof flags, "--json --no-tls --players 2 --seconds 1 --think-ms 2 --step-ms 2 --mix %s",
                    mixes[i]);
        int fights_before = metric(server, "fights_started_total");
        assert_true(figure(run_load(server->address, flags), "wild_turns") > 0);
        assert_true(metric(server, "fights_started_total") >= fights_before + 2);
    }
}

// A starter that never rests lasts only a few battles, so these take it to the lodge and back.
SERVER_TEST(a_wild_player_fights_on_after_defeats) {
    json_t *report = run_load(server->address, "--json --players 1 --seconds 4 --mix wild=1 --think-ms 0 --step-ms 1");
    int fights = metric(server, "fights_started_total");
    assert_true(fights >= 12);
    assert_true(figure(report, "wild_turns") >= fights - 1);
    assert_int_equal(figure(report, "calls"), figure(report, "steps") + figure(report, "wild_turns"));
}

// The server is stopped for over a second of the three, so at least a third of all that was due waited.
SERVER_TEST(a_stall_shows_in_the_percentiles) {
    Load load = start_load(server->address, "--json --no-tls --players 10 --seconds 3 --mix walk=1 --step-ms 20");
    await_words(&load, "{\"phase\":\"measuring\"}");
    kill(server->pid, SIGSTOP);
    await_words(&load, "measuring, 2 s");
    kill(server->pid, SIGCONT);
    json_t *report = finish(&load, 0);
    assert_true(figure(report, "reply_ms.p90") >= 700);
    assert_true(figure(report, "reply_ms.max") >= 1000);
    assert_true(figure(report, "seen_ms.p90") >= 700);
    assert_true(figure(report, "lag_ms.p90") < 500);
}

SERVER_TEST(players_come_and_go_without_errors) {
    json_t *report = run_load(server->address, "--json --players 20 --seconds 3 --churn-s 1 --think-ms 20 --own-party");
    assert_in_range(metric(server, "logins_total"), 20 * 2, 20 * 4);
    assert_int_equal(metric(server, "accounts_created_total"), 20);
    assert_true(figure(report, "turns") > 0);
}

SERVER_TEST(all_resume_after_a_restart) {
    Load load = start_load(server->address, "--json --no-tls --players 20 --seconds 1 --think-ms 50 --await-restart");
    await_words(&load, "{\"phase\":\"ready\"}");
    test_server_crash_and_restart(server);
    json_t *report = finish(&load, 0);
    assert_int_equal(metric(server, "logins_total"), 20);
    assert_true(json_number_value(json_at(report, "resume_s")) > 0);
    assert_true(figure(report, "turns") > 0);
}

SERVER_TEST(errors_are_named_and_fail_the_run) {
    Load load = start_load(server->address, "--no-tls --players 3 --seconds 60 --mix idle=1");
    await_words(&load, "measuring, 1 s");
    test_server_kill(server);
    finish(&load, 1);
    assert_contains(load.said.text, "errors 3\n");
    assert_contains(load.said.text, "3 x connection lost");

    test_server_start(server, ARGS("--set", "accounts.registration=closed"));
    load = start_load(server->address, "--players 1");
    finish(&load, 1);
    assert_contains(load.said.text, "account.register: registration_closed");
}

// 0.0.0.0 is not loopback, but Linux would take a connection to it to this test's own server.
SERVER_TEST(an_address_that_is_not_loopback_is_refused) {
    char address[32];
    int before = metric(server, "connections_accepted_total");
    int own = metric(server, "connections_accepted_total") - before;
    text_format(address, sizeof address, "0.0.0.0:%d", server->port);
    Load load = start_load(address, "--players 1 --seconds 0");
    finish(&load, 1);
    assert_contains(load.said.text, "0.0.0.0 is not a loopback address");
    assert_int_equal(metric(server, "connections_accepted_total"), before + 2 * own);
}

SERVER_TEST(mistakes_in_usage_are_refused) {
    const char *const mistakes[] = {"--players 10001", "--mix fly=1", "--mix walk=0", "--mix walk", "--step-ms 0"};
    for (int i = 0; i < COUNT_OF(mistakes); i++) {
        Load load = start_load(server->address, mistakes[i]);
        finish(&load, 2);
    }
}

SERVER_TEST(players_are_spread_and_follow_moves) {
    static const char *const methods[] = {"account.register", "battle.choose", "world.step"};
    for (int i = 0; i < COUNT_OF(methods); i++) {
        char flags[128];
        Meddler meddler = meddler_open(server, spoiler_that_moves(methods[i], server->address));
        TestServer proxy = meddler_start(&meddler);
        text_format(flags, sizeof flags, "%s --json --no-tls --players 8 --seconds %d --think-ms 50 --mix %s",
                    server->address, i == 1, i == 1 ? "battle=1" : "wild=1");
        json_t *report = run_load(proxy.address, flags);
        assert_fits(report, "{'moves':4}");
        assert_true(json_number_value(json_at(report, "move_ms.max")) > 0);
        meddler_kill(&proxy);
    }
}

// Returns the seconds until all were playing again.
static double lose_one_of_two(const TestServer *server, int signal) {
    char flags[128];
    Meddler meddler = meddler_open(server, (Spoiler){0});
    TestServer proxy = meddler_start(&meddler);
    text_format(flags, sizeof flags, "%s --json --no-tls --players 10 --seconds 0 --await-restart", server->address);
    Load load = start_load(proxy.address, flags);
    await_words(&load, "{\"phase\":\"ready\"}");
    assert_int_equal(kill(proxy.pid, signal), 0);
    json_t *report = finish(&load, 0);
    meddler_kill(&proxy);
    assert_fits(report, "{'errors':0}");
    return json_number_value(json_at(report, "failover_s"));
}

SERVER_TEST(the_players_of_a_server_that_is_killed_go_to_another) {
    assert_true(lose_one_of_two(server, SIGKILL) > 0);
}

SERVER_TEST(the_time_taken_to_notice_a_frozen_server_counts) {
    assert_true(lose_one_of_two(server, SIGSTOP) >= 4);
}

RUN_TESTS(cmocka_unit_test(a_plain_crowd_keeps_its_schedule), cmocka_unit_test(a_tls_crowd_keeps_its_schedule),
          cmocka_unit_test(pairs_fight_again_and_count_each_turn_once),
          cmocka_unit_test(companies_and_expeditions_fight_on), cmocka_unit_test(a_wild_player_fights_on_after_defeats),
          cmocka_unit_test(a_stall_shows_in_the_percentiles), cmocka_unit_test(players_come_and_go_without_errors),
          cmocka_unit_test(all_resume_after_a_restart), cmocka_unit_test(errors_are_named_and_fail_the_run),
          cmocka_unit_test(an_address_that_is_not_loopback_is_refused), cmocka_unit_test(mistakes_in_usage_are_refused),
          cmocka_unit_test(players_are_spread_and_follow_moves),
          cmocka_unit_test(the_players_of_a_server_that_is_killed_go_to_another),
          cmocka_unit_test(the_time_taken_to_notice_a_frozen_server_counts))
