#include "tests/harness/play.h"

SERVER_TEST(a_rated_battle_is_levelled_and_counted_once) {
    Outsider *ana = join(server, "Ana");
    Outsider *bo = join(server, "Bo");
    give_creature_to(server, bo, 7, 50);
    json_t *companions = json_at(call(bo, "trainer.get", "{}"), "companions");
    call(ana, "ladder.join", "{}");
    assert_fits(await_event(ana, "ladder.update"), "{'state':'waiting','kind':'battle'}");
    call(bo, "ladder.join", "{}");
    assert_fits(await_event(ana, "ladder.update"), "{'state':'paired'}");
    json_t *view = await_event(bo, "battle.update");
    assert_fits(view, "{'kind':'battle','rated':true,'clock':[45000,120000,120000],'you':{'level':40},"
                      "'foe':{'level':40,'trainer':'Ana'},'team':[['*','*',40,'*','*'],['*',7,40,'*','*']]}");
    assert_int_equal(number_at(view, "you.max_hp"), number_at(view, "foe.max_hp"));

    test_server_crash_and_restart(server);
    ana = rejoin(server, ana);
    bo = rejoin(server, bo);
    choose(ana, ATTACK);
    choose(bo, ATTACK);
    // Glicko-2 moves two newcomers by 162 points.
    assert_fits(forfeit(ana), "{'result':'lost','rating_change':-162,'rematch':true}");
    assert_fits(call(bo, "battle.get", "{}"), "{'result':'won','rating_change':162}");
    refused(ana, "battle.forfeit", "{'id':%d}", number_at(view, "id"));

    test_server_crash_and_restart(server);
    bo = rejoin(server, bo);
    assert_same(json_at(call(bo, "trainer.get", "{}"), "companions"), companions);
    assert_fits(call(bo, "trainer.get", "{}"), "{'rating':1662}");
    assert_fits(call(bo, "player.profile", "{}"),
                "{'battle':{'rating':1662,'deviation':290,'won':1,'lost':0},'duel':{'rating':1500,'won':0},"
                "'record':{'battles_won':1},'caught':2,'owned':2}");
    assert_fits(call(bo, "player.profile", "{'name':'ana'}"),
                "{'player':{'name':'Ana','activity':'offline'},'battle':{'rating':1338,'won':0,'lost':1}}");
    assert_refused("not_found", bo, "player.profile", "{'name':'Nobody'}");
}

SERVER_TEST(duels_have_a_ladder_of_their_own) {
    Outsider *ana = join(server, "Ana");
    Outsider *bo = join(server, "Bo");
    call(connect_unix(server, ADMIN_SOCKET), "admin.give_levels", "{'name':'Bo','count':15}");
    json_t *view = begin_rated(ana, bo, "{'kind':'duel'}");
    assert_fits(view, "{'kind':'duel','rated':true,'you':{'level':3},'foe':{'level':3}}");
    assert_int_equal(number_at(view, "you.max_hp"), number_at(view, "foe.max_hp"));
    forfeit(bo);
    assert_fits(call(ana, "player.profile", "{}"), "{'duel':{'rating':1662,'won':1},'battle':{'rating':1500,'won':0}}");
    assert_fits(call(ana, "player.profile", "{'name':'Bo'}"), "{'level':16,'duel':{'lost':1}}");
}

SERVER_TEST(leaderboards_list_the_best_first) {
    Outsider *ana = join(server, "Ana");
    Outsider *bo = join(server, "Bo");
    Outsider *cy = join(server, "Cy");
    assert_fits(call(cy, "ladder.leaders", "{}"), "{'leaders':[]}");
    begin_rated(ana, bo, "{}");
    forfeit(ana);
    give_creature_to(server, cy, 7, 5);
    assert_fits(call(cy, "ladder.leaders", "{}"),
                "{'leaders':[{'name':'Bo','battle':{'rating':1662,'won':1}},{'name':'Ana','battle':{'lost':1}}]}");
    assert_fits(call(cy, "ladder.leaders", "{'board':'duel'}"), "{'leaders':[]}");
    assert_fits(json_at(call(cy, "ladder.leaders", "{'board':'bestiary'}"), "leaders.0"), "{'name':'Cy','caught':2}");
}

SERVER_TEST(anyone_may_borrow_a_party_of_final_stages) {
    Outsider *ana = join(server, "Ana");
    json_t *loans = call(ana, "ladder.parties", "{}");
    for (int i = 0; i < count_at(loans, "parties"); i++) {
        json_t *species = json_at(json_array_get(json_at(loans, "parties"), (size_t)i), "species");
        for (size_t slot = 0; slot < json_array_size(species); slot++) {
            int number = (int)json_integer_value(json_array_get(species, slot));
            json_t *family = json_at(call(ana, "bestiary.get", "{'number':%d}", number), "family");
            assert_fits(json_array_get(family, json_array_size(family) - 1), "{'number':%d}", number);
        }
    }
    assert_refused("not_found", ana, "ladder.join", "{'borrow':'no-such-party'}");
    Outsider *bo = join(server, "Bo");
    call(ana, "ladder.join", "{'borrow':'%s'}", text_at(loans, "parties.0.key"));
    call(bo, "ladder.join", "{}");
    assert_fits(await_event(ana, "battle.update"), "{'you':{'species':%d,'level':40,'size':%d},'foe':{'size':1}}",
                number_at(loans, "parties.0.species.0"), count_at(loans, "parties.0.species"));
    play_out(ana, bo);
    assert_fits(call(ana, "trainer.get", "{}"), "{'owned':1,'caught':1,'companions':[{'level':5}]}");
}

SERVER_TEST(a_queue_is_left_by_choice_by_fighting_and_by_dropping) {
    Outsider *ana = join(server, "Ana");
    Outsider *bo = join(server, "Bo");
    Outsider *cy = join(server, "Cy");
    call(ana, "ladder.join", "{}");
    call(ana, "ladder.leave", "{}");
    assert_fits(take_named(ana, "ladder.update"), "[{'state':'waiting'},{'state':'left'}]");
    call(ana, "ladder.join", "{}");
    call(ana, "battle.rival", "{}");
    assert_fits(take_named(ana, "ladder.update"), "[{'state':'waiting'},{'state':'left'}]");
    assert_refused("in_fight", ana, "ladder.join", "{}");

    call(bo, "ladder.join", "{}");
    take_events(cy);
    hang_up(bo);
    await_event(cy, "world.left");
    // Nor is anyone paired with themselves, or across ladders.
    call(cy, "ladder.join", "{}");
    call(cy, "ladder.join", "{}");
    call(rejoin(server, bo), "ladder.join", "{'kind':'duel'}");
    assert_fits(take_named(cy, "battle.update"), "[]");
    assert_fits(call(cy, "player.profile", "{}"), "{'player':{'activity':'queued'}}");
    assert_fits(call(ana, "battle.get", "{}"), "{'kind':'rival'}");
}

SERVER_TEST(the_computer_stands_in_with_a_saved_party) {
    Outsider *ana = join(server, "Ana");
    assert_refused("not_found", ana, "ladder.stand_in", "{}");
    call(ana, "ladder.join", "{}");
    call(ana, "ladder.stand_in", "{}");
    assert_fits(call(ana, "battle.get", "{}"), "{'stand_in':true,'rated':null,'clock':null,'foe':{'level':40}}");
    forfeit(ana);

    give_creature_to(server, join(server, "Bo"), 7, 9);
    test_server_crash_and_restart(server);
    ana = rejoin(server, ana);
    for (int is_duel = 0; is_duel < 2; is_duel++) {
        call(ana, "ladder.join", "{'kind':'%s'}", is_duel ? "duel" : "battle");
        call(ana, "ladder.stand_in", "{}");
        assert_fits(json_at(call(ana, "battle.get", "{}"), "foe"),
                    is_duel ? "{'name':'Computer (Bo)','level':3}" : "{'trainer':'Computer (Bo)','level':40,'size':2}");
        assert_fits(play_out(ana, NULL), "{'stand_in':true,'rating_change':null,'rematch':null}");
    }
    assert_fits(call(ana, "ladder.leaders", "{}"), "{'leaders':[]}");
    assert_fits(call(ana, "player.profile", "{'name':'Bo'}"),
                "{'record':{'battles_won':0,'battles_lost':0,'duels_won':0,'duels_lost':0}}");
}

RUN_TESTS(cmocka_unit_test(a_rated_battle_is_levelled_and_counted_once),
          cmocka_unit_test(duels_have_a_ladder_of_their_own), cmocka_unit_test(leaderboards_list_the_best_first),
          cmocka_unit_test(anyone_may_borrow_a_party_of_final_stages),
          cmocka_unit_test(a_queue_is_left_by_choice_by_fighting_and_by_dropping),
          cmocka_unit_test(the_computer_stands_in_with_a_saved_party))
