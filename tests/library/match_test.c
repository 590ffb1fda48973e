// lanternwild-sim match, with built-in opponents and with programs that behave well and badly.
#include "tests/harness/simulator.h"
#include "tests/harness/upkeep.h"

#define MATCH(...) process_run((Launch){.arguments = ARGS(SIMULATOR_PROGRAM, "match", __VA_ARGS__)})

// Answers each update with its first choice.
static const char FIRST_CHOICE[] =
    "sed -unE 's/^.*\"params\":.(\"id\":[0-9]+),.*(\"turn\":[0-9]+),.*\"choices\":\\[(\\{[^}]*\\}).*/"
    "{\"method\":\"battle.choose\",\"params\":{\\1,\\2,\"choice\":\\3}}/p'";

static const char *first_choice_after(const char *commands) {
    return json_string_value(json_keep(json_sprintf("%s; %s", commands, FIRST_CHOICE)));
}

static json_t *score_of(Finished finished) {
    assert_int_equal(finished.status, 0);
    return json_keep(json_loads(finished.out.text, 0, NULL));
}

FOLDER_TEST(a_seed_gives_one_score_and_the_same_side_twice_splits_each_pair) {
    Finished finished = MATCH("greedy", "random", "--fights", "100");
    assert_contains(finished.out.text, " of 100 against random: ");
    assert_contains(finished.out.text, "with a 95% interval of ");
    assert_string_equal(MATCH("greedy", "random", "--fights", "100").out.text, finished.out.text);
    assert_string_not_equal(MATCH("greedy", "random", "--fights", "100", "--seed", "2").out.text, finished.out.text);
    json_t *score = score_of(MATCH("random", "greedy", "--fights", "100", "--json"));
    assert_true(json_number_value(json_at(score, "interval.1")) < 0.5);

    score = score_of(MATCH(FIRST_CHOICE, FIRST_CHOICE, "--fights", "4", "--start", "{\"is_double\":true}", "--json",
                           "--replays", server->data.text));
    assert_fits(score, "{'fights':4,'share':0.5,'first':{'wins':2,'faults':0,'refusals':0},'second':{'faults':0}}");
    assert_string_equal(names_in(&server->data, "*").text, "0001.lwreplay 0002.lwreplay 0003.lwreplay 0004.lwreplay ");
}

TEST(a_program_is_told_of_its_wrong_lines_and_plays_on) {
    const char *command =
        first_choice_after("echo oops; echo '{\"method\":\"sim.copy\"}'; echo '{\"method\":\"battle.choose\","
                           "\"params\":{\"id\":1,\"turn\":1,\"choice\":{\"action\":\"run\"}}}'");
    Finished finished = MATCH(command, "random", "--fights", "2", "--json");
    assert_fits(score_of(finished), "{'fights':2,'first':{'faults':0,'refusals':3}}");
    assert_contains(finished.err.text, "Line 1 was not understood");
    assert_contains(finished.err.text, "That cannot be done in this kind of fight.");
    json_forget_all();
}

FOLDER_TEST(a_program_that_dies_once_loses_that_fight_and_is_started_again) {
    const char *command =
        first_choice_after(json_string_value(json_keep(json_sprintf("mkdir %s 2>&- && exit 3", server->data.text))));
    Finished finished = MATCH("random", command, "--fights", "3", "--start", "{\"kind\":\"duel\"}", "--json");
    assert_fits(score_of(finished), "{'fights':3,'second':{'faults':1}}");
    assert_contains(finished.err.text, "ended with status 3");
}

TEST(a_program_that_keeps_failing_stops_the_match) {
    static const char *const cases[][2] = {
        {"sleep 100", "made no legal choice in 50 ms, and printed no line"},
        {"cat /dev/zero", "made no legal choice in 50 ms"},
        {"yes ''", "made no legal choice in 50 ms"},
        {"yes no", " 50 ms"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Finished finished = MATCH(cases[i][0], "greedy", "--timeout-ms", "50");
        assert_int_equal(finished.status, 1);
        assert_contains(finished.err.text, cases[i][1]);
        assert_contains(finished.err.text, "failed in 3 fights running");
        assert_contains(finished.out.text, "won 0 of 3 ");
    }
    assert_contains(MATCH("./no-such-program", "greedy").err.text, "ended with status 127");
}

TEST(a_mistake_in_the_command_is_named) {
    static const char *const cases[][4] = {
        {"gredy", "--json", "--json", "'gredy' is not an opponent"},
        {"greedy", "--fights", "0", "--fights takes a whole number"},
        {"greedy", "--start", "{\"you\":[152]}", "--start: There is no species with number 152."},
        {"greedy", "--start", "{\"kind\":\"wild\"}", "battle or duel"},
        {"greedy", "--start", "{\"seed\":1}", "'seed' cannot be given"},
        {"greedy", "--json", "--fast", "--fast is not an option"},
        {"python3", "bot.py", "--json", "Give two sides"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Finished finished = MATCH("random", cases[i][0], cases[i][1], cases[i][2]);
        assert_int_equal(finished.status, 2);
        assert_contains(finished.err.text, cases[i][3]);
    }
}

RUN_TESTS(cmocka_unit_test(a_seed_gives_one_score_and_the_same_side_twice_splits_each_pair),
          cmocka_unit_test(a_program_is_told_of_its_wrong_lines_and_plays_on),
          cmocka_unit_test(a_program_that_dies_once_loses_that_fight_and_is_started_again),
          cmocka_unit_test(a_program_that_keeps_failing_stops_the_match),
          cmocka_unit_test(a_mistake_in_the_command_is_named))
