// Watching fights, live and kept.
#include "tests/harness/play.h"

SERVER_TEST(anyone_may_watch_from_midway) {
    Outsider *ana = join(server, "Ana");
    Outsider *bo = join(server, "Bo");
    Outsider *cy = join(server, "Cy");
    int id = number_at(begin_battle(ana, bo), "id");
    choose(ana, ATTACK);
    json_t *view = choose(bo, ATTACK);
    assert_fits(call(cy, "watch.join", "{'id':%d}", id),
                "{'turn':2,'choices':[],'team':null,'you':{'trainer':'Ana','hp':%d},'foe':{'trainer':'Bo','hp':%d}}",
                number_at(view, "foe.hp"), number_at(view, "you.hp"));
    assert_fits(call(cy, "watch.list", "{}"),
                "{'fights':[{'id':%d,'first':'Ana','second':'Bo','rated':false,'turn':2,'watchers':1}]}", id);
    assert_fits(call(ana, "player.profile", "{'name':'Cy'}"), "{'player':{'activity':'watching'}}");
    assert_fits(call(cy, "player.profile", "{'name':'Bo'}"), "{'player':{'activity':'fighting','fight':%d}}", id);
    assert_refused("not_found", cy, "battle.forfeit", "{'id':%d}", id);
    assert_refused("in_fight", ana, "watch.join", "{'id':%d}", id);

    choose(ana, ATTACK);
    assert_fits(take_named(cy, "watch.update"), "[]");
    choose(bo, ATTACK);
    assert_fits(take_named(cy, "watch.update"), "[{'turn':3,'choices':[],'events':'*'}]");
    forfeit(bo);
    assert_fits(take_named(cy, "watch.update"), "[{'result':'won','rematch':null}]");
    assert_fits(call(cy, "watch.list", "{}"), "{'fights':[]}");
    assert_refused("not_found", cy, "watch.join", "{'id':%d}", id);
}

SERVER_TEST(watching_ends_by_leaving_by_fighting_and_by_dropping) {
    Outsider *ana = join(server, "Ana");
    Outsider *watchers[] = {join(server, "Cy"), join(server, "Di"), join(server, "Ed")};
    int id = number_at(begin_battle(ana, join(server, "Bo")), "id");
    for (int i = 0; i < COUNT_OF(watchers); i++) {
        call(watchers[i], "watch.join", "{'id':%d}", id);
        call(watchers[i], "watch.join", "{'id':%d}", id);
    }
    assert_fits(call(ana, "watch.list", "{}"), "{'fights':[{'watchers':3}]}");
    call(watchers[0], "watch.leave", "{}");
    call(watchers[1], "battle.rival", "{}");
    watchers[2] = log_in(server, "Ed");
    assert_fits(call(ana, "watch.list", "{}"), "{'fights':[{'watchers':null}]}");
    forfeit(ana);
    for (int i = 0; i < COUNT_OF(watchers); i++) {
        assert_fits(take_named(watchers[i], "watch.update"), "[]");
    }
}

SERVER_TEST(either_player_can_make_a_fight_private) {
    Outsider *ana = join(server, "Ana");
    Outsider *bo = join(server, "Bo");
    Outsider *cy = join(server, "Cy");
    call(ana, "ladder.join", "{}");
    call(bo, "ladder.join", "{'is_private':true}");
    int id = number_at(await_event(ana, "battle.update"), "id");
    assert_fits(call(cy, "watch.list", "{}"), "{'fights':[]}");
    assert_fits(call(cy, "player.profile", "{'name':'Ana'}"), "{'player':{'fight':null}}");
    assert_refused("not_found", cy, "watch.join", "{'id':%d}", id);
    forfeit(ana);
    assert_refused("not_found", cy, "replay.get", "{'id':%d}", id);
    assert_fits(call(cy, "replay.list", "{'name':'Ana'}"), "{'fights':[]}");
    assert_fits(call(ana, "replay.list", "{}"), "{'fights':[{'id':%d}]}", id);
    call(bo, "replay.get", "{'id':%d}", id);

    call(ana, "battle.rival", "{}");
    assert_refused("not_found", cy, "watch.join", "{'id':%d}", number_at(call(ana, "battle.get", "{}"), "id"));
}

SERVER_TEST(only_a_friend_watches_a_fight_with_the_computer_and_privacy_outlasts_a_crash) {
    Outsider *ana = join(server, "Ana");
    Outsider *bo = join(server, "Bo");
    call(ana, "battle.rival", "{}");
    int id = number_at(call(ana, "battle.get", "{}"), "id");
    call(bo, "player.relate", "{'name':'Ana','relation':'friend'}");
    assert_refused("not_allowed", bo, "watch.player", "{'name':'Ana'}");
    call(ana, "player.relate", "{'name':'Bo','relation':'friend'}");
    assert_fits(call(bo, "watch.player", "{'name':'Ana'}"), "{'id':%d,'choices':[],'you':{'trainer':'Ana'}}", id);
    choose(ana, ATTACK);
    assert_fits(await_event(bo, "watch.update"), "{'turn':2}");

    call(ana, "watch.privacy", "{'keeps_private':true}");
    test_server_crash_and_restart(server);
    log_in(server, "Ana");
    assert_refused("not_allowed", log_in(server, "Bo"), "watch.player", "{'name':'Ana'}");
}

SERVER_TEST(a_replay_is_what_a_watcher_saw_even_across_a_crash) {
    Outsider *ana = join(server, "Ana");
    Outsider *bo = join(server, "Bo");
    Outsider *cy = join(server, "Cy");
    int id = number_at(begin_battle(ana, bo), "id");
    choose(ana, ATTACK);
    choose(bo, ATTACK);
    assert_refused("not_found", cy, "replay.get", "{'id':%d}", id);
    test_server_crash_and_restart(server);
    ana = rejoin(server, ana);
    bo = rejoin(server, bo);
    cy = rejoin(server, cy);
    call(cy, "watch.join", "{'id':%d}", id);
    json_t *end = play_out(ana, bo);
    json_t *seen = take_named(cy, "watch.update");

    json_t *replay = call(cy, "replay.get", "{'id':%d}", id);
    assert_fits(replay, "{'lanternwild_replay':1,'match':{'first':'Ana','second':'Bo','result':'%s','turn':%d}}",
                text_at(end, "result"), number_at(end, "turn"));
    assert_fits(json_at(replay, "turns.0"), "{'turn':1}");
    assert_fits(json_at(replay, "turns.1"), "{'turn':2}");
    assert_int_equal(count_at(replay, "turns"), json_array_size(seen) + 2);
    for (size_t i = 0; i < json_array_size(seen); i++) {
        assert_same(json_array_get(json_at(replay, "turns"), i + 2), json_array_get(seen, i));
    }

    int newer = number_at(begin_rated(ana, bo, "{'kind':'duel'}"), "id");
    forfeit(ana);
    assert_fits(call(cy, "replay.list", "{'name':'Bo'}"), "{'fights':[{'id':%d,'rated':true},{'id':%d}]}", newer, id);
    assert_fits(json_at(call(cy, "replay.get", "{'id':%d}", newer), "cast.0"), "{'key':'elf-mage','figure':'*'}");
}

FOLDER_TEST(a_replay_outlives_changes_to_the_content) {
    add_test_species(server);
    test_server_start(server, NULL);
    Outsider *ana = join(server, "Ana");
    Outsider *bo = join(server, "Bo");
    call(ana, "trainer.arrange", "{'party':[%d]}", give_creature_to(server, ana, PUFFBALL, 5));
    int id = number_at(begin_battle(ana, bo), "id");
    choose(ana, ATTACK);
    choose(bo, ATTACK);
    forfeit(bo);
    json_t *replay = call(ana, "replay.get", "{'id':%d}", id);
    assert_non_null(json_find(json_at(replay, "cast"), json_of("{'species':901,'figure':{'rows':['oo','oo']}}")));
    assert_contains(json_text(replay), "It nudges.");

    test_server_stop(server);
    write_file(&server->data, "content/figures/puffball.txt", "colour: x | ff0000\ngrid:\nx.x\n.x.\n");
    write_file(&server->data, "content/species/puffball.txt",
               "number: 901\nname: Puffball\ntypes: water\nbase_hp: 20\nbase_attack: 200\nbase_defense: 9\nspeed: 99\n"
               "catch_rate: 3\nweight_kg: 9\nfemale_percent: none\nnormal: Soak | water | 90 | It soaks.\n"
               "special: Flood | water | 99 | It floods.\nlore: It has been tuned.\n");
    test_server_start(server, NULL);
    ana = rejoin(server, ana);
    assert_fits(call(ana, "bestiary.get", "{'number':901}"), "{'types':['water'],'figure':{'rows':['x.x','.x.']}}");
    assert_same(call(ana, "replay.get", "{'id':%d}", id), replay);
}

RUN_TESTS(cmocka_unit_test(anyone_may_watch_from_midway),
          cmocka_unit_test(watching_ends_by_leaving_by_fighting_and_by_dropping),
          cmocka_unit_test(either_player_can_make_a_fight_private),
          cmocka_unit_test(only_a_friend_watches_a_fight_with_the_computer_and_privacy_outlasts_a_crash),
          cmocka_unit_test(a_replay_is_what_a_watcher_saw_even_across_a_crash),
          cmocka_unit_test(a_replay_outlives_changes_to_the_content))
