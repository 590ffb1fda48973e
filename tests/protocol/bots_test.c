// An account that declares itself a bot, and the bots of `lanternwild-bot ladder`.
#include "tests/harness/upkeep.h"

#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

#define BOT (PROGRAMS_FOLDER "/lanternwild-bot")
#define LADDER(...) ARGS(BOT, "ladder", server->address, "--no-tls", "--seed", "1", __VA_ARGS__)

SERVER_TEST(a_bot_is_marked_wherever_its_name_is_met) {
    Outsider *cog = join(server, "Cog");
    Outsider *ana = join(server, "Ana");
    begin_rated(ana, cog, "{'kind':'duel'}");
    int fight = number_at(forfeit(ana), "id");
    take_events(ana);
    assert_fits(call(cog, "account.declare_bot", "{}"), "{'name':'Cog [bot]'}");
    assert_fits(call(cog, "account.declare_bot", "{}"), "{'name':'Cog [bot]'}");
    assert_fits(take_named(cog, "moderation.caution"), "[]");
    assert_fits(await_event(ana, "world.arrived"), "{'name':'Cog [bot]'}");
    test_server_crash_and_restart(server);

    cog = log_in(server, "Cog");
    ana = rejoin(server, ana);
    call(ana, "chat.say", "{'to':'cog','text':'Hello'}");
    assert_fits(await_event(cog, "chat.message"), "{'to':'Cog [bot]'}");
    assert_fits(call(ana, "player.profile", "{'name':'Cog [bot]'}"), "{'player':{'name':'Cog [bot]'}}");
    assert_contains(json_text(call(ana, "ladder.leaders", "{'board':'duel'}")), "Cog [bot]");
    assert_fits(call(ana, "replay.get", "{'id':%d}", fight), "{'match':{'second':'Cog [bot]'}}");
}

static void expect_name_refused(const TestServer *server, const char *code, const char *name) {
    assert_refused(code, greet(server), "account.register", "{'name':'%s','password':'%s'}", name, TEST_PASSWORD);
}

SERVER_TEST(the_mark_neither_tells_names_apart_nor_comes_off) {
    Outsider *cog = join(server, "Cog [bot]");
    join(server, "Ana");
    const char *const taken[] = {"Cog", "Cog[B0T]", "Cog [bot] [bot]", "Ana [bot]", "H0st 2 [bot]"};
    for (int i = 0; i < COUNT_OF(taken); i++) {
        expect_name_refused(server, "name_taken", taken[i]);
    }
    expect_name_refused(server, "bad_params", "?! [bot]");
    admin(server, "rename Cog Gear");
    assert_fits(call(cog, "trainer.get", "{}"), "{'name':'Gear [bot]'}");
    assert_contains(text_at(refused(join(server, "Fifteen columns"), "account.declare_bot", "{}"), "message"),
                    "14 columns");
}

typedef struct Bots {
    pid_t pid;
    int output;
    Captured said;
} Bots;

static Bots start_bots(const char *const arguments[]) {
    int ends[2];
    assert_int_equal(pipe2(ends, O_CLOEXEC), 0);
    Bots bots = {process_start((Launch){.arguments = arguments, .out = ends[1], .err = ends[1]}), ends[0], {""}};
    close(ends[1]);
    return bots;
}

// Reads on until the text has come, and forgets all up to its end.
static void await_saying(Bots *bots, const char *text) {
    char *said = bots->said.text;
    while (!strstr(said, text)) {
        size_t length = strlen(said);
        await_input(bots->output, text);
        ssize_t count = read(bots->output, said + length, CAPTURED_SIZE - 1 - length);
        if (count <= 0) {
            fail_msg("'%s' never came, after: %s", text, said);
            return;
        }
        said[length + (size_t)count] = '\0';
    }
    const char *rest = strstr(said, text) + strlen(text);
    memmove(said, rest, strlen(rest) + 1);
}

static void stop_bots(Bots *bots) {
    assert_int_equal(kill(bots->pid, SIGTERM), 0);
    assert_int_equal(process_wait(bots->pid), 0);
    close(bots->output);
}

SERVER_TEST(they_answer_challenges_and_outlast_a_restart) {
    Outsider *ana = join(server, "Ana");
    Bots bots = start_bots(LADDER("--password", TEST_PASSWORD, "--strength", "hard"));
    await_saying(&bots, "Hard Cog [bot] is ready.");
    call(ana, "challenge.send", "{'to':'Hard Cog'}");
    assert_contains(text_at(await_event(ana, "chat.message"), "text"), "levelled");
    assert_fits(await_event(ana, "challenge.update"), "{'state':'open'}");
    assert_fits(await_event(ana, "challenge.update"), "{'state':'declined'}");

    call(ana, "challenge.send", "{'to':'Hard Cog','levelled':true,'borrow':'slipway'}");
    await_event(ana, "battle.update");
    test_server_crash_and_restart(server);
    ana = rejoin(server, ana);
    assert_fits(play_until(ana, 0), "{'foe':{'trainer':'Hard Cog [bot]'},'ending':null}");
    await_saying(&bots, " a friendly battle against Ana.");

    const char *const terms[] = {"'kind':'duel'", "'is_double':true,'borrow':'slipway'"};
    for (int i = 0; i < COUNT_OF(terms); i++) {
        call(ana, "challenge.send", "{'to':'Hard Cog','levelled':true,%s}", terms[i]);
        assert_fits(play_until(ana, 0), "{'ending':null}");
        await_saying(&bots, " against Ana.");
    }
    stop_bots(&bots);
}

SERVER_TEST(they_warm_up_and_then_meet_whoever_waits) {
    Outsider *ana = join(server, "Ana");
    call(ana, "ladder.join", "{'borrow':'slipway'}");
    Bots bots = start_bots(LADDER("--password", TEST_PASSWORD, "--strength", "easy,easy", "--warm-up", "1"));
    await_saying(&bots, " a rated battle against Easy Cog 2 [bot].");
    json_t *end = play_until(ana, 0);
    assert_fits(end, "{'rated':true,'stand_in':null,'ending':null}");
    assert_contains(text_at(end, "foe.trainer"), " [bot]");
    stop_bots(&bots);
}

static void expect_refusal(const char *const arguments[], const char *cause) {
    Finished finished = process_run((Launch){.arguments = arguments});
    assert_int_not_equal(finished.status, 0);
    assert_contains(finished.err.text, cause);
}

SERVER_TEST(a_mistake_is_named) {
    join(server, "Fair Cog");
    assert_int_equal(unsetenv("BOT_PASSWORD"), 0);
    expect_refusal(LADDER("--strength", "easy"), "BOT_PASSWORD");
    expect_refusal(LADDER("--strength", "easy,brutal"), "'brutal' is not one of easy, fair or hard");
    expect_refusal(LADDER("--password", "another secret", "--name", "Clockwork"), "--name");
    expect_refusal(LADDER("--password", "another secret", "--strength", "fair"), "Fair Cog [bot]: That name");
}

RUN_TESTS(cmocka_unit_test(a_bot_is_marked_wherever_its_name_is_met),
          cmocka_unit_test(the_mark_neither_tells_names_apart_nor_comes_off),
          cmocka_unit_test(they_answer_challenges_and_outlast_a_restart),
          cmocka_unit_test(they_warm_up_and_then_meet_whoever_waits), cmocka_unit_test(a_mistake_is_named))
