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

RUN_TESTS(cmocka_unit_test(a_moonlit_creature_stays_so_through_a_crash_growth_a_trade_and_an_export),
          cmocka_unit_test(a_replay_keeps_both_colourings_of_one_species))
