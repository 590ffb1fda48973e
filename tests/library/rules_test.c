// The library's rules and values.
#include "common/base/number.h"
#include "common/offline/contest.h"
#include "tests/harness/play.h"

#include <lanternwild.h>
#include <math.h>
#include <pthread.h>

enum { CHOICES_MAX_IN_A_FIGHT = 3000 };

static lw_rules *rules;

// The harness writes JSON with single quotes.
static const char *as_json(const char *literal) {
    char *text = json_dumps(json_of("%s", literal), JSON_COMPACT);
    const char *kept = json_string_value(json_keep(json_string(text)));
    free(text);
    return kept;
}

static lw_fight *start(const char *params) {
    lw_error error;
    lw_fight *fight = lw_fight_start(rules, as_json(params), &error);
    if (!fight) {
        fail_msg("%s: %s", params, error.message);
    }
    return fight;
}

static json_t *view_of(const lw_fight *fight, int seat) {
    lw_value *view = lw_fight_view(fight, seat, NULL);
    assert_non_null(view);
    json_t *parsed = json_keep(json_loads(lw_value_json(view, ""), 0, NULL));
    lw_value_free(view);
    return parsed;
}

// Makes the opponent's choices for every seat, or without one any choices but the last, and returns how many.
static int play_to_end(lw_fight *fight, const char *opponent, Rng *rng) {
    int count = 0;
    for (int seat = lw_fight_next_seat(fight); seat >= 0; seat = lw_fight_next_seat(fight)) {
        assert_null(lw_fight_result(fight, seat));
        int choice = opponent ? lw_fight_advise(fight, seat, opponent, NULL)
                              : rng_between(rng, 0, int_max(0, lw_fight_choices(fight, seat) - 2));
        assert_true(lw_fight_choose(fight, seat, choice, NULL));
        assert_true(++count < CHOICES_MAX_IN_A_FIGHT);
    }
    assert_non_null(lw_fight_result(fight, 0));
    return count;
}

static const struct {
    const char *params;
    const char *view;
} kinds[] = {
    {"'you':[3,6],'foe':[9]", "{'kind':'battle','you':{'species':3,'level':40,'size':2},'foe':{'species':9}}"},
    {"'opponent':'player','level':5,'foe_level':7", "{'you':{'level':5,'size':4},'foe':{'level':7}}"},
    {"'kind':'rival','you':[1],'foe':[4]", "{'kind':'rival'}"},
    {"'kind':'trainer','opponent':'gentle','is_double':true,'foe':[9]", "{'kind':'trainer','allies':['*']}"},
    {"'kind':'wild'", "{'kind':'wild','foe':{'size':1,'temper':'*','trainer':null}}"},
    {"'kind':'wild','opponent':'player'", "{'kind':'wild'}"},
    {"'format':'standard','opponent':'player'", "{'pick':1,'format':'standard'}"},
    {"'you':[3,6,9,12,15],'foe':[3],'opponent':'random'", "{'pick':1,'shown':[3,6,9,12,15]}"},
    {"'format':'quick','is_double':true,'opponent':'greedy'", "{'format':'quick','you':{'place':1}}"},
    {"'pairs':true,'opponent':'player'", "{'allies':[{'trainer':'Player 2'}],'other_foes':[{'trainer':'Player 4'}]}"},
    {"'pairs':true,'you':[3,6,9],'ally':'greedy','opponent':'random'", "{'allies':[{'species':9,'trainer':'Ally'}]}"},
    {"'kind':'duel'", "{'kind':'duel','you':{'level':3}}"},
    {"'kind':'duel','opponent':'player','fighters':[{'race':'orc','level':20}],'foe_fighter':{'level':19}",
     "{'you':{'level':20},'foe':{'level':19,'trainer':'Player 2'}}"},
    {"'kind':'monster'", "{'kind':'monster','foe':{'max_hp':85}}"},
    {"'kind':'monster','monsters':['wick-rat','smudge-imp','wick-rat','guttering'],'together':true,"
     "'fighters':[{},{'archetype':'warrior'},{'race':'dwarf'},{'level':20}]",
     "{'allies':['*','*','*'],'foes':['*','*','*','*']}"},
    {"'kind':'monster','map':'fen-hollow','fighters':[{},{}],'ally':'keeper','warded':true",
     "{'allies':[{'by_computer':true}]}"},
    {"'kind':'monster','map':'fen-hollow','encounter':4", "{'foe':{'figure':'peat-dowager'},'allies':['*','*']}"},
};

TEST(every_kind_of_fight_is_played_to_its_end_by_any_choices_and_by_each_opponent) {
    static const char *const players[] = {NULL, NULL, NULL, NULL, "random", "greedy", "keeper"};
    Rng rng = rng_from_seed(1);
    for (int kind = 0; kind < COUNT_OF(kinds); kind++) {
        for (int i = 0; i < COUNT_OF(players); i++) {
            lw_fight *fight = start(json_text(json_of("{'seed':%d,%s}", i, kinds[kind].params)));
            assert_fits(view_of(fight, 0), "%s", kinds[kind].view);
            play_to_end(fight, players[i], &rng);
            assert_fits(view_of(fight, 0), "{'result':'%s','choices':[]}", lw_fight_result(fight, 0));
            lw_fight_free(fight);
        }
    }
}

TEST(a_choice_has_the_number_of_its_place_in_the_view_and_a_lantern_is_thrown_once) {
    lw_fight *fight = start("{'seed':1,'kind':'wild','you':[3],'foe':[150]}");
    json_t *choices = json_at(view_of(fight, 0), "choices");
    assert_int_equal(lw_fight_choices(fight, 0), json_array_size(choices));
    int plain = 0;
    for (int i = 0; i < lw_fight_choices(fight, 0); i++) {
        json_t *choice = json_array_get(choices, (size_t)i);
        assert_string_equal(lw_fight_action(fight, 0, i), text_at(choice, "action"));
        plain = json_fits(choice, json_of("{'lantern':'plain'}")) ? i : plain;
    }
    assert_true(lw_fight_choose(fight, 0, plain, NULL));
    json_t *view = view_of(fight, 0);
    assert_non_null(json_find(json_at(view, "events"), json_of("{'kind':'break_free'}")));
    assert_null(json_find(json_at(view, "choices"), json_of("{'lantern':'plain'}")));
    assert_non_null(json_find(json_at(view, "choices"), json_of("{'lantern':'star'}")));
    lw_fight_free(fight);
}

TEST(a_copy_goes_on_as_the_original_until_it_is_reseeded_and_advice_changes_nothing) {
    lw_fight *fight = start("{'seed':2,'opponent':'player'}");
    json_t *before = view_of(fight, 1);
    assert_true(lw_fight_choose(fight, 0, 1, NULL));
    assert_same(view_of(fight, 1), before); // the choice is secret
    lw_fight *copy = lw_fight_copy(fight, NULL);
    lw_fight *other = lw_fight_copy(fight, NULL);
    lw_fight_reseed(other, 7);
    assert_int_equal(lw_fight_advise(copy, 1, "search", NULL), lw_fight_advise(copy, 1, "search", NULL));
    lw_fight *const all[] = {fight, copy, other};
    for (int i = 0; i < 3; i++) {
        Rng rng = rng_from_seed(3);
        play_to_end(all[i], NULL, &rng);
    }
    assert_same(view_of(fight, 0), view_of(copy, 0));
    assert_false(json_equal(view_of(fight, 0), view_of(other, 0)));
    assert_string_not_equal(lw_fight_result(fight, 0), lw_fight_result(fight, 1));
    for (int i = 0; i < 3; i++) {
        lw_fight_free(all[i]);
    }
}

TEST(a_fight_that_cannot_be_made_is_refused_with_its_cause) {
    static const char *const cases[][3] = {
        {"{}", "bad_params", "'seed' is missing"},
        {"{'seed':1,'oponent':'greedy'}", "bad_params", "Did you mean 'opponent'?"},
        {"{'seed':1,'opponent':'clever'}", "bad_params", "'opponent' must be player, random"},
        {"{'seed':1,'you':[]}", "bad_params", "'you' is empty"},
        {"{'seed':1,'you':[1,2,3,4,5,6,7]}", "bad_params", "at most 6"},
        {"{'seed':1,'foe':[3,9999]}", "not_found", "number 9999"},
        {"{'seed':1,'you':[-1]}", "not_found", "number -1"},
        {"{'seed':1,'you':[3,3],'format':'standard'}", "not_allowed", "twice"},
        {"{'seed':1,'format':'odd'}", "not_found", "no format 'odd'"},
        {"{'seed':1,'format':'quick','level':3}", "bad_params", "sets the level"},
        {"{'seed':1,'pairs':true,'foe':[3]}", "bad_params", "'foe' must hold 2 to 4"},
        {"{'seed':1,'pairs':true,'you':[3,6,9,12,15]}", "bad_params", "'you' must hold 2 to 4"},
        {"{'seed':1,'kind':'wild','foe':[3,6]}", "bad_params", "one species"},
        {"{'seed':1,'kind':'wild','you':[3,6,9,12,15]}", "bad_params", "'you' must hold 1 to 4"},
        {"{'seed':1,'kind':'wild','is_double':true}", "bad_params", "'is_double' does not apply"},
        {"{'seed':1,'monsters':['wick-rat']}", "bad_params", "when 'kind' is battle"},
        {"{'seed':1,'kind':'duel','fighters':[{},{}]}", "bad_params", "one trainer"},
        {"{'seed':1,'kind':'duel','fighters':[{'rase':'orc'}]}", "bad_params", "Did you mean 'race'?"},
        {"{'seed':1,'kind':'monster','monsters':['kilnip']}", "not_found", "no monster 'kilnip'"},
        {"{'seed':1,'kind':'monster','map':'atlantis'}", "not_found", "no map 'atlantis'"},
        {"{'seed':1,'kind':'monster','map':'fen-hollow','encounter':99}", "not_found", "no such encounter"},
        {"{'seed':1,'kind':'monster','encounter':1}", "bad_params", "Give 'map'"},
        {"[1]", "bad_params", "must be a JSON object"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        lw_error error;
        assert_null(lw_fight_start(rules, as_json(cases[i][0]), &error));
        assert_contains(error.message, cases[i][2]);
        assert_string_equal(error.code, cases[i][1]);
    }
}

TEST(wrong_arguments_are_errors) {
    lw_error error;
    lw_fight *fight = start("{'seed':1}");
    static const int seats[] = {-1, 1, 2, INT32_MAX};
    for (int i = 0; i < COUNT_OF(seats); i++) {
        assert_false(lw_fight_choose(fight, seats[i], 0, &error));
        assert_string_equal(error.code, "bad_argument");
        assert_null(lw_fight_view(fight, seats[i], NULL));
        assert_int_equal(lw_fight_choices(fight, seats[i]), 0);
        assert_int_equal(lw_fight_advise(fight, seats[i], "greedy", NULL), -1);
    }
    assert_false(lw_fight_choose(fight, 0, -1, NULL));
    assert_false(lw_fight_choose(fight, 0, lw_fight_choices(fight, 0), &error));
    assert_string_equal(error.code, "illegal_choice");
    assert_int_equal(lw_fight_advise(fight, 0, "player", &error), -1);
    assert_contains(error.message, "not an opponent");
    assert_int_equal(lw_fight_advise(fight, 0, NULL, NULL), -1);

    assert_true(lw_fight_choose(fight, 0, lw_fight_choices(fight, 0) - 1, NULL));
    assert_string_equal(lw_fight_result(fight, 0), "lost");
    assert_null(lw_fight_result(fight, 2));
    assert_int_equal(lw_fight_advise(fight, 0, "random", &error), -1);
    assert_string_equal(error.message, "This fight is over.");
    lw_fight_free(fight);

    assert_null(lw_fight_start(rules, "{\"seed\":", &error));
    assert_contains(error.message, "not JSON");
    assert_null(lw_fight_start(NULL, "{}", NULL));
    assert_null(lw_fight_copy(NULL, NULL));
    assert_null(lw_fight_action(NULL, 0, 0));
    assert_null(lw_fight_result(NULL, 0));
    assert_int_equal(lw_fight_next_seat(NULL), -1);
    assert_null(lw_rules_call(rules, NULL, NULL, NULL));
    assert_null(lw_rules_call(rules, "ladder.join", NULL, &error));
    assert_contains(error.message, "needs a server");
    assert_null(lw_rules_load("/nonexistent", &error));
    assert_string_equal(error.code, "bad_content");
    assert_null(lw_value_json(NULL, ""));
    assert_string_equal(lw_value_text(NULL, ""), "");
}

TEST(a_value_is_read_by_paths_and_a_text_is_quoted) {
    lw_value *kilnip = lw_rules_call(rules, "bestiary.get", "{\"number\":1}", NULL);
    assert_string_equal(lw_value_text(kilnip, "family.0.name"), "Kilnip");
    assert_string_equal(lw_value_json(kilnip, "types"), "[\"fire\"]");
    assert_string_equal(lw_value_json(kilnip, "types.0"), "\"fire\"");
    assert_int_equal(lw_value_count(kilnip, "types"), 1);
    assert_int_equal(lround(10 * lw_value_number(kilnip, "weight_kg")), test_species("kilnip")->weight_hg);
    static const char *const absent[] = {"types.1", "types.-1", "types.first", "name.0", "nmae", "..", NULL};
    for (int i = 0; i < COUNT_OF(absent); i++) {
        assert_null(lw_value_json(kilnip, absent[i]));
        assert_string_equal(lw_value_text(kilnip, absent[i]), "");
        assert_int_equal(lw_value_count(kilnip, absent[i]), 0);
    }
    lw_value_free(kilnip);

    char quoted[24];
    assert_true(lw_quote(quoted, sizeof quoted, "\"é\\\x1b\xff"));
    assert_string_equal(quoted, "\"\\\"é\\\\\\u001B\\uFFFD\"");
    assert_true(lw_quote(quoted, 6, "Ana"));
    assert_false(lw_quote(quoted, 5, "Ana"));
    assert_string_equal(quoted, "");
}

FOLDER_TEST(a_hosts_species_fight_under_their_own_rules_which_a_fight_outlives) {
    add_test_species(server);
    lw_rules *hosts = lw_rules_load(path_join(server->data.text, "content").text, NULL);
    const char *params = as_json("{'seed':1,'you':[900]}");
    assert_null(lw_fight_start(rules, params, NULL));
    lw_fight *fight = lw_fight_start(hosts, params, NULL);
    lw_rules_free(hosts);
    assert_fits(view_of(fight, 0), "{'you':{'name':'Puffling'}}");
    lw_fight_free(fight);
}

static void *count_choices(void *count) {
    for (int i = 0; i < 10; i++) {
        lw_fight *fight = lw_fight_start(rules, "{\"seed\":5,\"opponent\":\"greedy\"}", NULL);
        while (lw_fight_choose(fight, 0, lw_fight_advise(fight, 0, "keeper", NULL), NULL)) {
            ++*(int *)count;
        }
        lw_fight_free(fight);
    }
    return NULL;
}

TEST(threads_share_the_rules) {
    int counts[3] = {0};
    pthread_t thread;
    count_choices(&counts[0]);
    assert_int_equal(pthread_create(&thread, NULL, count_choices, &counts[1]), 0);
    count_choices(&counts[2]);
    assert_int_equal(pthread_join(thread, NULL), 0);
    assert_true(counts[0] > 0 && counts[1] == counts[0] && counts[2] == counts[0]);
}

// Wins, battles, and the two ends in hundredths of a percent.
TEST(the_interval_is_wilsons) {
    static const int cases[][4] = {{81, 263, 2553, 3662}, {15, 148, 624, 1605}, {0, 20, 0, 1611}, {1, 29, 61, 1718}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        PercentRange interval = score_interval(&(SparringScore){.wins = cases[i][0], .battles = cases[i][1]});
        assert_int_equal(lround(interval.lowest * 100), cases[i][2]);
        assert_int_equal(lround(interval.highest * 100), cases[i][3]);
    }
}

int main(void) {
    rules = lw_rules_load(NULL, NULL);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_fight_is_played_to_its_end_by_any_choices_and_by_each_opponent),
        cmocka_unit_test(a_choice_has_the_number_of_its_place_in_the_view_and_a_lantern_is_thrown_once),
        cmocka_unit_test(a_copy_goes_on_as_the_original_until_it_is_reseeded_and_advice_changes_nothing),
        cmocka_unit_test(a_fight_that_cannot_be_made_is_refused_with_its_cause),
        cmocka_unit_test(wrong_arguments_are_errors),
        cmocka_unit_test(a_value_is_read_by_paths_and_a_text_is_quoted),
        cmocka_unit_test(a_hosts_species_fight_under_their_own_rules_which_a_fight_outlives),
        cmocka_unit_test(threads_share_the_rules),
        cmocka_unit_test(the_interval_is_wilsons),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    json_forget_all();
    lw_rules_free(rules);
    return failed;
}
