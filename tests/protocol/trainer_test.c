// Trainers, the bestiary and collections.
#include "tests/harness/play.h"

SERVER_TEST(a_new_trainer_has_a_level_5_starter_and_no_fight) {
    Outsider *ana = sign_up(server, "Ana");
    assert_refused("bad_params", ana, "trainer.create", "{'starter':'water','rival':' '}");
    json_t *trainer = call(ana, "trainer.create", "{'starter':'water','rival':'Wick'}");
    assert_fits(trainer, "{'name':'Ana','race':'elf','archetype':'mage','level':1,'life':'*','max_life':'*',"
                         "'strength':'*','defense':'*','dexterity':'*','energy':{'type':'mana','amount':'*'},"
                         "'lanterns':'*','party':['*'],'rating':1500,'rival':{'name':'Wick'}}");
    assert_fits(call(ana, "collection.list", "{}"),
                "{'total':1,'creatures':[{'id':%d,'species':4,'name':'*','level':5,'gender':'*','cp':'*','hp':'*',"
                "'max_hp':'*','speed':'*','attack':'*','defense':'*','friendship':'*'}]}",
                number_at(trainer, "party.0"));
    assert_refused("not_found", ana, "battle.get", "{}");
    assert_refused("trainer_exists", ana, "trainer.create", "{'starter':'fire','rival':'Wick'}");
    test_server_crash_and_restart(server);
    assert_same(call(rejoin(server, ana), "trainer.get", "{}"), trainer);
}

SERVER_TEST(a_lesson_is_kept_once_and_outlasts_a_crash) {
    Outsider *ana = join(server, "Ana");
    assert_fits(call(ana, "trainer.get", "{}"), "{'lessons':null}");
    assert_refused("bad_params", ana, "trainer.learn", "{'lesson':'juggling'}");
    call(ana, "trainer.learn", "{'lesson':'slip'}");
    call(ana, "trainer.learn", "{'lesson':'fuse'}");
    call(ana, "trainer.learn", "{'lesson':'slip'}");
    test_server_crash_and_restart(server);
    assert_fits(call(rejoin(server, ana), "trainer.get", "{}"), "{'lessons':['fuse','slip']}");
}

SERVER_TEST(the_census_counts_trainers) {
    join(server, "Ana");
    sign_up(server, "Bo");
    call(sign_up(server, "Cy"), "trainer.create", "{'starter':'plant','rival':'W','race':'orc','archetype':'ranger'}");
    test_server_crash_and_restart(server);
    assert_same(call(greet(server), "server.census", "{}"),
                json_of("{'races':{'dwarf':0,'elf':1,'halfling':0,'orc':1},"
                        "'archetypes':{'mage':1,'necromancer':0,'warrior':0,'ranger':1}}"));
}

SERVER_TEST(the_bestiary_describes_every_species_in_ascending_order) {
    Outsider *ana = join(server, "Ana");
    json_t *list = json_at(call(ana, "bestiary.list", "{}"), "species");
    assert_int_equal(json_array_size(list), test_content()->species_count);
    assert_fits(json_find(list, json_of("{'caught':true}")), "{'starter':'fire','seen':true}");
    int last = 0;
    for (size_t i = 0; i < json_array_size(list); i++) {
        json_t *summary = json_array_get(list, i);
        assert_true(number_at(summary, "number") > last);
        last = number_at(summary, "number");
        json_t *species = call(ana, "bestiary.get", "{'number':%d}", last);
        assert_fits(species,
                    "{'number':%d,'catch_rate':'*','speed':'*','weight_kg':'*','weaknesses':'*','figure':{'rows':'*'},"
                    "'normal':{'name':'*','type':'*','description':'*'},"
                    "'special':{'name':'*','type':'*','description':'*'}}",
                    last);
        assert_same(json_at(species, "name"), json_at(summary, "name"));
        assert_same(json_at(species, "types"), json_at(summary, "types"));
    }
    assert_refused("not_found", ana, "bestiary.get", "{'number':%d}", last + 1);
    assert_refused("not_found", ana, "bestiary.get", "{'number':-1}");
}

SERVER_TEST(figures_are_fetched_by_key) {
    Outsider *ana = sign_up(server, "Ana");
    assert_same(call(ana, "content.figure", "{'key':'%s'}", content_species(test_content(), 1)->key),
                json_at(call(ana, "bestiary.get", "{'number':1}"), "figure"));
    assert_refused("not_found", ana, "content.figure", "{'key':'no-such'}");
}

static json_t *listed(Outsider *player, const char *query) {
    return json_at(call(player, "collection.list", "%s", query), "creatures");
}

FOLDER_TEST(a_collection_is_filtered_sorted_and_paged) {
    static const char *const values[] = {"cp", "hp", "speed", "attack", "defense"};
    add_test_species(server);
    test_server_start(server, NULL);
    Outsider *ana = join(server, "Ana");
    call(ana, "collection.rename", "{'id':%d,'name':'Zo\\u00eb'}", give_creature_to(server, ana, 4, 30));
    call(ana, "collection.rename", "{'id':%d,'name':'abe'}", give_creature_to(server, ana, 7, 20));
    give_creature_to(server, ana, PUFFLING, 2);
    give_creature_to(server, ana, PUFFBALL, 40); // beyond the party

    assert_fits(listed(ana, "{'type':'water'}"), "[{'species':4}]");
    assert_fits(listed(ana, "{'weak_to':'water'}"), "[{'species':1}]");
    assert_fits(listed(ana, "{'gender':'none','type':'normal'}"), "[{'species':900},{'species':901}]");
    assert_fits(listed(ana, "{'search':' ZOE '}"), "[{'species':4}]");
    assert_fits(listed(ana, "{'sort':'name'}"), "[{'name':'abe'},{},{},{},{'species':4}]");
    assert_fits(call(ana, "collection.list", "{'offset':3,'limit':1}"), "{'total':5,'creatures':[{'species':900}]}");
    assert_fits(call(ana, "collection.list", "{'offset':9}"), "{'total':5,'creatures':[]}");
    for (int i = 0; i < COUNT_OF(values); i++) {
        json_t *sorted = json_at(call(ana, "collection.list", "{'sort':'%s'}", values[i]), "creatures");
        for (size_t at = 1; at < 5; at++) {
            assert_true(number_at(json_array_get(sorted, at - 1), values[i]) >=
                        number_at(json_array_get(sorted, at), values[i]));
        }
    }
}

SERVER_TEST(a_name_is_given_and_taken_back) {
    Outsider *ana = join(server, "Ana");
    json_t *starter = json_at(listed(ana, "{}"), "0");
    assert_same(call(ana, "collection.rename", "{'id':%d,'name':'Pip'}", number_at(starter, "id")), json_of("{}"));
    assert_fits(await_event(ana, "trainer.update"), "{'companions':[{'name':'Pip'}]}");
    call(ana, "collection.rename", "{'id':%d,'name':''}", number_at(starter, "id"));
    assert_same(json_at(listed(ana, "{}"), "0"), starter);
}

SERVER_TEST(another_players_creature_is_not_found) {
    int id = number_at(listed(join(server, "Ana"), "{}"), "0.id");
    Outsider *bo = join(server, "Bo");
    assert_refused("not_found", bo, "collection.rename", "{'id':%d,'name':'Mine'}", id);
    assert_refused("not_found", bo, "collection.release", "{'id':%d}", id);
    assert_refused("not_found", bo, "collection.grow", "{'id':%d}", id);
    assert_refused("not_found", bo, "trainer.arrange", "{'party':[%d]}", id);
}

FOLDER_TEST(growing_arranging_and_releasing_outlast_a_crash) {
    add_test_species(server);
    test_server_start(server, NULL);
    Outsider *ana = join(server, "Ana");
    int starter = number_at(listed(ana, "{}"), "0.id");
    assert_refused("not_allowed", ana, "collection.release", "{'id':%d}", starter);
    int young = give_creature_to(server, ana, PUFFLING, 9);
    int ready = give_creature_to(server, ana, PUFFLING, 10);

    assert_refused("not_allowed", ana, "collection.grow", "{'id':%d}", young);
    assert_fits(call(ana, "collection.grow", "{'id':%d}", ready), "{'species':901,'name':'Puffball'}");
    assert_refused("not_allowed", ana, "trainer.arrange", "{'party':[]}");
    call(ana, "trainer.arrange", "{'party':[%d,%d]}", ready, starter);
    call(ana, "collection.release", "{'id':%d}", starter);
    assert_refused("not_allowed", ana, "collection.release", "{'id':%d}", ready);

    test_server_crash_and_restart(server);
    ana = rejoin(server, ana);
    assert_fits(call(ana, "trainer.get", "{}"), "{'party':[%d],'owned':2,'caught':3}", ready);
    assert_fits(listed(ana, "{}"), "[{'id':%d,'species':900},{'id':%d,'species':901}]", young, ready);
}

RUN_TESTS(cmocka_unit_test(a_new_trainer_has_a_level_5_starter_and_no_fight),
          cmocka_unit_test(a_lesson_is_kept_once_and_outlasts_a_crash), cmocka_unit_test(the_census_counts_trainers),
          cmocka_unit_test(the_bestiary_describes_every_species_in_ascending_order),
          cmocka_unit_test(figures_are_fetched_by_key), cmocka_unit_test(a_collection_is_filtered_sorted_and_paged),
          cmocka_unit_test(a_name_is_given_and_taken_back), cmocka_unit_test(another_players_creature_is_not_found),
          cmocka_unit_test(growing_arranging_and_releasing_outlast_a_crash))
