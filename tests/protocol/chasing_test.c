// Moonlit creatures, deeds and the wardrobe, as a program sees them.
#include "proto/net/files.h"
#include "tests/harness/upkeep.h"

// Exports the player, with changes, and brings the file in under another name.
static Outsider *copy_of(const TestServer *server, Outsider *player, const char *name, const char *changes) {
    json_t *trainer = call(player, "trainer.export", "{}");
    assert_int_equal(json_object_update(trainer, json_of("%s", changes)), 0);
    Buffer bytes = {0};
    json_to_msgpack(trainer, &bytes);
    Path path = path_join(server->folder.text, name);
    assert_int_equal(file_write_new(path.text, buffer_bytes(&bytes), 0600), 0);
    buffer_free(&bytes);
    const char *password = last_word(admin(server, "import %s %s", path.text, name));
    Outsider *copy = greet(server);
    copy->token = text_at(call(copy, "account.login", "{'name':'%s','password':'%s'}", name, password), "token");
    return copy;
}

SERVER_TEST(a_moonlit_creature_stays_so_through_a_crash_growth_a_trade_and_an_export) {
    Outsider *ana = join(server, "Ana");
    Outsider *bo = join(server, "Bo");
    assert_contains(admin(server, "encounter Ana ewerling 16 moonlit").text, "level 16 moonlit Ewerling");
    assert_fits(await_event(ana, "battle.update"), "{'you':{'moonlit':null},'foe':{'moonlit':true}}");
    test_server_crash_and_restart(server);
    ana = rejoin(server, ana);
    assert_fits(choose(ana, "{'action':'lantern','lantern':'star'}"), "{'result':'caught'}");
    json_t *sorted = call(ana, "collection.list", "{'sort':'moonlit'}");
    assert_fits(sorted, "{'creatures':[{'species':4,'moonlit':true},{'moonlit':null}]}");
    int id = number_at(sorted, "creatures.0.id");
    assert_fits(call(ana, "collection.grow", "{'id':%d}", id), "{'species':5,'moonlit':true}");
    bo = rejoin(server, bo);
    json_t *offer = call(ana, "trade.offer", "{'to':'Bo','give':%d,'want':%d}", id, leader_of(bo));

    test_server_crash_and_restart(server);
    bo = rejoin(server, bo);
    assert_fits(call(bo, "trade.list", "{}"), "{'trades':[{'give':{'moonlit':true}}]}");
    call(bo, "trade.accept", "{'id':%d}", number_at(offer, "id"));
    assert_fits(call(copy_of(server, bo, "Bob", "{}"), "trainer.get", "{}"), "{'companions':[{'moonlit':true}]}");
    assert_fits(json_at(call(bo, "bestiary.list", "{}"), "species.4"), "{'number':5,'moonlit':true}");
    json_t *marks = call(copy_of(server, rejoin(server, ana), "Anna", "{}"), "bestiary.list", "{}");
    assert_fits(json_at(marks, "species.0"), "{'caught':true,'moonlit':null}");
    assert_fits(json_at(marks, "species.3"), "{'moonlit':true}");
    assert_fits(json_at(marks, "species.4"), "{'moonlit':true}");
}

SERVER_TEST(a_replay_keeps_both_colourings_of_one_species) {
    Outsider *ana = join(server, "Ana");
    Outsider *bo = join(server, "Bo");
    admin(server, "give Ana creature kilnip 5 moonlit");
    call(ana, "trainer.arrange", "{'party':[%d]}", number_at(call(ana, "trainer.get", "{}"), "party.1"));
    int id = number_at(begin_battle(ana, bo), "id");
    forfeit(bo);
    json_t *replay = call(bo, "replay.get", "{'id':%d}", id);
    assert_fits(replay, "{'cast':[{'species':1,'moonlit':true},{'species':1,'moonlit':null}]}");
    assert_non_null(json_find(json_at(replay, "turns.0.events"), json_of("{'side':'you','moonlit':true}")));
    json_t *species = call(bo, "bestiary.get", "{'number':1}");
    assert_same(json_at(replay, "cast.1.figure"), json_at(species, "figure"));
    assert_same(json_at(replay, "cast.0.figure.palette.1.1"), json_at(species, "moonlit.colours.1"));
    assert_int_not_equal(number_at(species, "figure.palette.1.1"), number_at(species, "moonlit.colours.1"));
}

SERVER_TEST(a_deed_is_told_once_and_its_title_is_seen_by_others) {
    Outsider *ana = join(server, "Ana");
    Outsider *bo = join(server, "Bo");
    assert_refused("not_allowed", ana, "deed.wear", "{'key':'moongazer'}");
    assert_refused("not_found", ana, "deed.wear", "{'key':'moonraker'}");
    admin(server, "give Ana creature kilnip 5 moonlit");
    admin(server, "give Ana creature kilnip 5 moonlit");
    assert_fits(take_named(ana, "deed.done"), "[{'key':'moongazer','title':'Moongazer','done':true}]");
    take_events(bo);
    call(ana, "deed.wear", "{'key':'moongazer'}");
    assert_fits(await_event(bo, "world.arrived"), "{'name':'Ana','attire':{'title':'Moongazer'}}");
    assert_non_null(json_find(json_at(call(bo, "player.online", "{}"), "players"), json_of("{'title':'Moongazer'}")));

    test_server_crash_and_restart(server);
    assert_fits(call(rejoin(server, bo), "player.profile", "{'name':'Ana'}"),
                "{'deeds':1,'attire':{'title':'Moongazer'}}");
    ana = rejoin(server, ana);
    assert_fits(take_named(ana, "deed.done"), "[]");
    assert_fits(json_find(json_at(call(ana, "deed.list", "{}"), "deeds"), json_of("{'done':true}")),
                "{'key':'moongazer'}");
    call(ana, "deed.wear", "{}");
    assert_fits(call(ana, "trainer.get", "{}"), "{'attire':null}");
}

SERVER_TEST(a_game_from_before_deeds_is_credited_at_login) {
    Outsider *ana = join(server, "Ana");
    admin(server, "give Ana creature vanehart 5");
    Outsider *old = copy_of(server, ana, "Old", "{'deeds':null}");
    assert_fits(take_named(old, "deed.done"), "[{'key':'myth_keeper'}]");
}

SERVER_TEST(finery_is_paid_for_once_and_goes_into_fights_replays_and_exports) {
    Outsider *bo = join(server, "Bo");
    Outsider *ana = copy_of(server, bo, "Ana",
                            "{'coins':4000,'deeds':['purist','from_the_future'],'worn':['purist','gold_cloak']}");
    assert_refused("not_allowed", ana, "wardrobe.wear", "{'item':'gold_cloak'}");
    assert_refused("not_found", ana, "wardrobe.buy", "{'item':'none'}");
    assert_refused("bad_params", ana, "wardrobe.buy", "{'item':'hat'}");
    call(ana, "wardrobe.buy", "{'item':'fair_stage','op':'once'}");
    test_server_crash_and_restart(server);
    ana = rejoin(server, ana);
    bo = rejoin(server, bo);
    call(ana, "wardrobe.buy", "{'item':'fair_stage','op':'once'}");
    assert_refused("not_allowed", ana, "wardrobe.buy", "{'item':'fair_stage'}");
    assert_refused("not_allowed", ana, "wardrobe.buy", "{'item':'moon_lantern'}");
    call(ana, "wardrobe.buy", "{'item':'moss_cloak'}");
    call(ana, "wardrobe.buy", "{'item':'teal_cloak'}");
    call(ana, "wardrobe.wear", "{'item':'moss_cloak','off':true}");
    assert_fits(call(ana, "trainer.get", "{}"),
                "{'coins':300,'attire':{'title':'Purist','lantern':null,'cloak':'teal_cloak','stage':'fair_stage'}}");
    call(ana, "wardrobe.wear", "{'item':'moss_cloak'}");

    json_t *attire = json_of("{'title':'Purist','cloak':'moss_cloak','stage':'fair_stage'}");
    json_t *view = begin_battle(bo, ana);
    assert_same(json_at(view, "foe_attire"), attire);
    assert_null(json_at(view, "attire"));
    Outsider *copy = copy_of(server, ana, "Anna", "{}");
    assert_same(json_at(call(copy, "trainer.get", "{}"), "attire"), attire);
    assert_same(call(copy, "wardrobe.get", "{}"), call(ana, "wardrobe.get", "{}"));
    call(ana, "wardrobe.wear", "{'item':'fair_stage','off':true}");
    forfeit(bo);
    assert_same(json_at(call(bo, "replay.get", "{'id':%d}", number_at(view, "id")), "turns.1.foe_attire"), attire);
    assert_fits(call(ana, "trainer.get", "{}"), "{'attire':{'stage':null}}");
}

SERVER_TEST(new_attire_or_a_new_name_does_not_show_a_player_to_one_whom_they_block) {
    Outsider *ana = join(server, "Ana");
    Outsider *bo = join(server, "Bo");
    call(ana, "player.relate", "{'name':'Bo','relation':'blocked'}");
    take_events(bo);
    call(ana, "deed.wear", "{}");
    admin(server, "rename Ana Anna");
    assert_fits(take_named(bo, "world.arrived"), "[]");
}

SERVER_TEST(a_tournament_of_four_makes_a_champion_and_credits_a_holder_who_was_away) {
    Outsider *holder = join(server, "Hal");
    Outsider *players[] = {join(server, "Ana"), join(server, "Bo"), join(server, "Cy"), join(server, "Di")};
    int id = number_at(call(holder, "tournament.create", "{'name':'Cup','system':'elimination','kind':'duel'}"), "id");
    for (int i = 0; i < COUNT_OF(players); i++) {
        call(players[i], "tournament.join", "{'id':%d,'rest_s':0}", id);
    }
    call(holder, "tournament.start", "{'id':%d}", id);
    hang_up(holder);
    Outsider *finalists[4] = {0};
    for (int i = 0, count = 0; i < COUNT_OF(players); i++) {
        json_t *first = await_event(players[i], "battle.update");
        if (json_at(call(players[i], "battle.get", "{}"), "result") ||
            number_at(call(players[i], "battle.get", "{}"), "id") != number_at(first, "id")) {
            finalists[count++] = players[i];
        } else {
            forfeit(players[i]);
        }
    }
    while (json_at(call(finalists[0], "battle.get", "{}"), "result")) {
        await_event(finalists[0], "battle.update");
    }
    forfeit(finalists[0]);
    assert_fits(await_event(finalists[1], "deed.done"), "{'key':'champion'}");
    assert_fits(take_named(finalists[0], "deed.done"), "[]");
    assert_fits(take_named(rejoin(server, holder), "deed.done"), "[{'key':'impresario'}]");
}

RUN_TESTS(cmocka_unit_test(a_tournament_of_four_makes_a_champion_and_credits_a_holder_who_was_away),
          cmocka_unit_test(a_deed_is_told_once_and_its_title_is_seen_by_others),
          cmocka_unit_test(a_game_from_before_deeds_is_credited_at_login),
          cmocka_unit_test(finery_is_paid_for_once_and_goes_into_fights_replays_and_exports),
          cmocka_unit_test(new_attire_or_a_new_name_does_not_show_a_player_to_one_whom_they_block),
          cmocka_unit_test(a_moonlit_creature_stays_so_through_a_crash_growth_a_trade_and_an_export),
          cmocka_unit_test(a_replay_keeps_both_colourings_of_one_species))
