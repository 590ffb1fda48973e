// lanternwild-sim over its standard streams, and beside a real server.
#include "common/base/text.h"
#include "tests/harness/play.h"
#include "tests/harness/simulator.h"

#define START "{'seed':1,'you':[3,6],'foe':[9,12],'opponent':'greedy'}"

static json_t *choose_first_until_over(SimProcess *sim, json_t *view) {
    while (!json_at(view, "result")) {
        view = sim_call(sim, "sim.choose", "{'choice':%s}", json_text(json_at(view, "choices.0")));
    }
    return view;
}

// Leaves out what only a server has: the fight's id, the clock, the rematch, the scenery, and a winner's rewards.
static json_t *without_trimmings(json_t *view) {
    static const char *const keys[] = {"id", "clock", "rematch", "stage", "morning", "seat"};
    static const char *const rewards[] = {"experience", "trainer_experience", "coins"};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        json_object_del(view, keys[i]);
    }
    json_t *events = json_at(view, "events");
    for (size_t i = json_array_size(events); i > 0; i--) {
        for (int j = 0; j < COUNT_OF(rewards); j++) {
            if (i <= json_array_size(events) &&
                text_equal(text_at(json_array_get(events, i - 1), "kind"), rewards[j])) {
                json_array_remove(events, i - 1);
            }
        }
    }
    return view;
}

// Each seat must have been sent the same updates by both.
static int expect_same_updates(const SimProcess *sim, Outsider *const players[static 2]) {
    int compared = 0;
    json_t *sent[] = {take_named(players[0], "battle.update"), take_named(players[1], "battle.update")};
    for (size_t i = 0; i < json_array_size(sim->events); i++, compared++) {
        json_t *update = json_array_get(sim->events, i);
        json_t *served = sent[number_at(update, "seat")];
        assert_true(json_array_size(served) > 0);
        assert_same(without_trimmings(update), without_trimmings(json_array_get(served, 0)));
        json_array_remove(served, 0);
    }
    assert_int_equal(json_array_size(sent[0]) + json_array_size(sent[1]), 0);
    return compared;
}

static void expect_same_fight(SimProcess *sim, Outsider *const players[static 2], json_t *view, Rng *rng) {
    int compared = expect_same_updates(sim, players);
    while (!json_at(view, "result")) {
        Outsider *player = players[number_at(view, "seat")];
        json_t *served = call(player, "battle.get", "{}");
        // The last two may be `auto` and forfeit, which would cut the fight short.
        int last =
            count_at(view, "choices") - (json_find(json_at(view, "choices"), json_of("{'action':'auto'}")) ? 3 : 2);
        const char *choice = json_text(json_array_get(json_at(view, "choices"), (size_t)rng_between(rng, 0, last)));
        call(player, "battle.choose", "%s", answer_to(served, choice));
        assert_same(without_trimmings(view), without_trimmings(served));
        view = sim_call(sim, "sim.choose", "{'choice':%s}", choice);
        compared += expect_same_updates(sim, players);
    }
    assert_true(compared >= 10);
}

// A server's draws begin again from its seed when it starts, so its first fight is the simulator's.
SERVER_TEST(the_simulator_and_a_server_give_the_same_fight_from_the_same_seed_and_choices) {
    static const char *const fights[][3] = {
        {"'format':'standard','you':[3,6,9,12,15,18],'foe':[21,24,27,30,33]",
         "'format':'standard','team':[3,6,9,12,15,18]", ",'team':[21,24,27,30,33]"},
        {"'format':'quick','is_double':true", "'format':'quick','is_double':true", ""},
        {"'kind':'duel'", "'kind':'duel','levelled':true", ""},
    };
    static const char *const seeds[] = {"11", "12", "13"};
    Outsider *players[] = {join(server, "Player 1"), join(server, "Player 2")};
    SimProcess sim = sim_open(NULL);
    Rng rng = rng_from_seed(1);
    for (int i = 0; i < COUNT_OF(fights); i++) {
        test_server_stop(server);
        test_server_start(server, ARGS("--seed", seeds[i]));
        players[0] = rejoin(server, players[0]);
        players[1] = rejoin(server, players[1]);
        call(players[0], "challenge.send", "{'to':'Player 2',%s}", fights[i][1]);
        take_events(players[0]);
        take_events(players[1]);
        call(players[1], "challenge.accept", "{'from':'Player 1'%s}", fights[i][2]);
        json_t *view =
            sim_call(&sim, "sim.start", "{'seed':%s,'opponent':'player','updates':true,%s}", seeds[i], fights[i][0]);
        expect_same_fight(&sim, players, view, &rng);
    }
    assert_same(sim_call(&sim, "bestiary.get", "{'number':25}"), call(players[0], "bestiary.get", "{'number':25}"));
    assert_same(sim_call(&sim, "bestiary.list", "{}"), call(sign_up(server, "Cy"), "bestiary.list", "{}"));
    assert_same(sim_call(&sim, "ladder.parties", "{}"), call(players[0], "ladder.parties", "{}"));
    assert_same(sim_call(&sim, "ladder.formats", "{}"), call(players[0], "ladder.formats", "{}"));
    sim_close(&sim);
}

TEST(one_seat_gets_one_line_for_each_call_or_else_plays_as_on_a_server) {
    SimProcess sim = sim_open(NULL);
    json_t *first = sim_call(&sim, "sim.start", START);
    assert_fits(first, "{'turn':1,'you':{'species':3,'level':40},'foe':{'species':9},'seat':null,'events':null}");
    json_t *last = choose_first_until_over(&sim, first);
    assert_int_equal(json_array_size(sim.events), 0);

    sim_call(&sim, "sim.start", "{'seed':1,'you':[3,6],'foe':[9,12],'opponent':'greedy','updates':true}");
    json_t *view = json_at(sim.events, "0");
    assert_fits(sim_refused(&sim, "battle.choose", "{'id':1,'turn':9,'choice':" ATTACK "}"), "{'code':'stale_turn'}");
    assert_fits(sim_refused(&sim, "battle.forfeit", "{'id':2}"), "{'code':'not_found'}");
    while (!json_at(view, "result")) {
        assert_true(count_at(view, "events") > 0);
        sim_call(&sim, "battle.choose", "%s", answer_to(view, json_text(json_at(view, "choices.0"))));
        view = json_array_get(sim.events, json_array_size(sim.events) - 1);
    }
    assert_same(sim_call(&sim, "battle.get", "{}"), last);
    sim_close(&sim);
    json_forget_all();
}

TEST(a_position_is_copied_restored_and_forgotten) {
    SimProcess sim = sim_open(NULL);
    sim_call(&sim, "sim.start", "{'seed':4,'opponent':'random'}");
    json_t *middle =
        sim_call(&sim, "sim.choose", "%s", json_text(sim_call(&sim, "sim.advise", "{'opponent':'search'}")));
    int copy = number_at(sim_call(&sim, "sim.copy", "{}"), "copy");
    json_t *end = choose_first_until_over(&sim, middle);
    sim_call(&sim, "sim.start", "{'seed':1,'kind':'duel'}");
    assert_same(sim_call(&sim, "sim.restore", "{'copy':%d}", copy), middle);
    assert_same(choose_first_until_over(&sim, middle), end);
    assert_same(sim_call(&sim, "sim.restore", "{'copy':%d,'seed':5}", copy), middle);
    assert_false(json_equal(choose_first_until_over(&sim, middle), end));
    sim_call(&sim, "sim.forget", "{'copy':%d}", copy);
    assert_fits(sim_refused(&sim, "sim.restore", "{'copy':%d}", copy), "{'code':'not_found'}");
    sim_close(&sim);
    json_forget_all();
}

TEST(a_wrong_line_gets_its_cause_and_changes_nothing) {
    SimProcess sim = sim_open(NULL);
    assert_contains(text_at(sim_refused(&sim, "sim.choose", "{'choice':" ATTACK "}"), "message"), "sim.start first");
    json_t *view = sim_call(&sim, "sim.start", START);
    assert_fits(sim_send(&sim, "\xef\xbb\xbf\r\n\n {\"id\":[\"a\"],\"method\":\"ping\"}\r\n"),
                "{'id':['a'],'result':{}}");
    assert_fits(sim_send(&sim, "attack\xff\n"), "{'error':{'code':'bad_line'}}");
    assert_contains(text_at(sim_send(&sim, "{\"method\":7}\n"), "error.message"), "Line 7 ");
    assert_contains(
        text_at(sim_send(&sim, json_string_value(json_keep(json_sprintf("%99999s\n", "x")))), "error.message"),
        "over 65536 bytes");
    static const char *const cases[][3] = {
        {"sim.begin", "{}", "unknown_method"},
        {"sim.start", "{'seed':2,'you':[152]}", "not_found"},
        {"bestiary.get", "{'number':0}", "not_found"},
        {"sim.choose", "{'choice':{'action':'dance'}}", "bad_params"},
        {"sim.choose", "{'choice':{'action':'switch'}}", "bad_params"},
        {"sim.choose", "{'choice':{'action':'switch','slot':3}}", "illegal_choice"},
        {"sim.choose", "{'choice':{'action':'run'}}", "illegal_choice"},
        {"sim.choose", "{'choice':" ATTACK ",'seat':1}", "bad_params"},
        {"sim.advise", "{'opponent':'player'}", "bad_params"},
        {"sim.replay", "{'path':'/nonexistent/a'}", "not_allowed"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_fits(sim_refused(&sim, cases[i][0], "%s", cases[i][1]), "{'code':'%s','message':'*'}", cases[i][2]);
    }
    assert_same(sim_call(&sim, "battle.get", "{}"), view);
    choose_first_until_over(&sim, view);
    assert_string_equal(text_at(sim_refused(&sim, "sim.choose", "{'choice':" ATTACK "}"), "message"),
                        "This fight is over.");
    sim_close(&sim);
    json_forget_all();
}

FOLDER_TEST(the_client_plays_a_replay_of_each_kind_with_a_hosts_species) {
    static const char *const fights[][2] = {
        {"'you':[900],'foe':[3]", "Puffling"},
        {"'kind':'wild','foe':[901]", "Puffball"},
        {"'pairs':true,'format':'standard','opponent':'greedy'", "Player 2"},
        {"'kind':'duel'", "Computer"},
        {"'kind':'monster','map':'fen-hollow','encounter':4", "Dowager"},
    };
    add_test_species(server);
    SimProcess sim = sim_open(path_join(server->data.text, "content").text);
    for (int i = 0; i < COUNT_OF(fights); i++) {
        Path path = path_join(server->folder.text, fights[i][1]);
        choose_first_until_over(&sim, sim_call(&sim, "sim.start", "{'seed':1,%s}", fights[i][0]));
        sim_call(&sim, "sim.replay", "{'path':'%s'}", path.text);
        assert_contains(text_at(sim_refused(&sim, "sim.replay", "{'path':'%s'}", path.text), "message"), "exists");
        Finished played = process_run((Launch){
            .arguments = ARGS("/bin/sh", "-c", "cd \"$1\" && mv \"$2\" a && echo 1 | HOME=$1 \"$0\" --plain --replay a",
                              (PROGRAMS_FOLDER "/lanternwild"), server->folder.text, path.text)});
        assert_string_equal(played.err.text, "");
        assert_int_equal(played.status, 0);
        assert_contains(played.out.text, fights[i][1]);
    }
    sim_close(&sim);
}

RUN_TESTS(cmocka_unit_test(the_simulator_and_a_server_give_the_same_fight_from_the_same_seed_and_choices),
          cmocka_unit_test(one_seat_gets_one_line_for_each_call_or_else_plays_as_on_a_server),
          cmocka_unit_test(a_position_is_copied_restored_and_forgotten),
          cmocka_unit_test(a_wrong_line_gets_its_cause_and_changes_nothing),
          cmocka_unit_test(the_client_plays_a_replay_of_each_kind_with_a_hosts_species))
