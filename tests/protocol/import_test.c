// Bringing a trainer from one game to another. The files are made and altered as a stranger would, without our codec.
#include "common/base/text.h"
#include "proto/net/files.h"
#include "tests/harness/upkeep.h"

#include <string.h>
#include <unistd.h>

#define SAMPLE TESTS_FOLDER "/samples/format-1.lwtrainer"

static Path write_bytes(const TestServer *server, Bytes bytes) {
    Path path = path_join(server->folder.text, "brought.lwtrainer");
    unlink(path.text);
    assert_int_equal(file_write_new(path.text, bytes, 0600), 0);
    return path;
}

static Path write_trainer(const TestServer *server, json_t *trainer) {
    Buffer bytes = {0};
    json_to_msgpack(trainer, &bytes);
    Path path = write_bytes(server, buffer_bytes(&bytes));
    buffer_free(&bytes);
    return path;
}

static json_t *read_trainer(const char *path) {
    Buffer bytes = {0};
    assert_int_equal(file_read_start(path, 1 << 20, 0, &bytes), 0);
    json_t *trainer = json_take_msgpack(&bytes);
    buffer_free(&bytes);
    return trainer;
}

static json_t *changed(json_t *trainer, const char *changes) {
    json_t *copy = json_keep(json_deep_copy(trainer));
    assert_int_equal(json_object_update(copy, json_of("%s", changes)), 0);
    return copy;
}

static Outsider *import_and_log_in(const TestServer *server, const char *file, const char *name) {
    const char *password = last_word(admin(server, "import %s %s", file, name));
    Outsider *player = greet(server);
    assert_fits(call(player, "account.login", "{'name':'%s','password':'%s'}", name, password), "{'has_trainer':true}");
    return player;
}

SERVER_TEST(a_trainer_arrives_whole_and_unrated_and_says_so) {
    Outsider *ana = join(server, "Ana");
    Outsider *bo = join(server, "Bo");
    admin(server, "give Ana levels 6");
    int pet = give_creature_to(server, ana, 40, 31);
    call(ana, "collection.rename", "{'id':%d,'name':'Söot'}", pet);
    call(ana, "trainer.arrange", "{'party':[%d,%d]}", pet, leader_of(ana));
    json_t *here = step_aside(ana);
    begin_rated(ana, bo, "{'kind':'duel'}");
    forfeit(bo);
    json_t *exported = call(ana, "trainer.export", "{}");
    assert_lacks(json_text(exported), ana->token);
    assert_lacks(json_text(exported), "rating");
    Path file = write_trainer(server, exported);

    expect_failure(admin_try(server, "import %s", file.text), "another name after the file");
    assert_contains(admin(server, "import %s Anna --dry-run", file.text).text, "level 7 elf mage with 2 creatures");
    Outsider *anna = import_and_log_in(server, file.text, "Anna");
    assert_same(call(anna, "trainer.export", "{}"), changed(exported, "{'name':'Anna'}"));
    assert_fits(call(anna, "trainer.get", "{}"), "{'level':7,'companions':[{'name':'Söot','level':31},{'level':5}]}");
    assert_fits(call(anna, "world.get", "{}"), "{'x':%d,'y':%d}", number_at(here, "x"), number_at(here, "y"));
    assert_int_not_equal(leader_of(anna), pet);

    test_server_crash_and_restart(server);
    bo = rejoin(server, bo);
    assert_fits(call(bo, "player.profile", "{'name':'Anna'}"),
                "{'brought_in':true,'owned':2,'caught':2,'duel':{'rating':1500,'won':0}}");
    assert_fits(call(bo, "player.profile", "{'name':'Ana'}"), "{'brought_in':null,'owned':2}");
    assert_contains(admin(server, "audit").text, "Brought in Anna");
}

SERVER_TEST(the_sample_of_format_1_comes_in_and_plays) {
    test_server_stop(server);
    admin(server, "import " SAMPLE " --user %d", (int)geteuid());
    test_server_start(server, NULL);
    Outsider *player = greet_locally(server);
    assert_fits(call(player, "account.local", "{}"), "{'name':'Wren','has_trainer':true}");
    json_t *again = call(player, "trainer.export", "{}");
    json_t *sample = read_trainer(SAMPLE);
    static const char *const kept[] = {"level", "strength", "coins", "flags", "creatures", "party", "species", "rival"};
    for (int i = 0; i < COUNT_OF(kept); i++) {
        assert_same(json_at(again, kept[i]), json_at(sample, kept[i]));
    }
    admin(server, "encounter Wren kilnip 2");
    assert_non_null(json_at(play_out(player, NULL), "result"));
}

FOLDER_TEST(species_go_by_key_and_the_fullest_lodge_travels) {
    add_test_species(server);
    test_server_start(server, NULL);
    json_t *trainer = changed(read_trainer(SAMPLE),
                              "{'species':[{'number':7,'key':'puffling'},{'number':8,'key':'elsewhere','seen':true}],"
                              "'rival':{'name':'R','species':7,'battled':false},'creatures':[],'party':[5003]}");
    json_t *creature = json_of("[7,'語語語語語語語語語語','none',9,0,70,1,2,3]");
    for (int i = 0; i < 5004; i++) {
        json_array_append(json_at(trainer, "creatures"), creature);
    }
    Path file = write_trainer(server, trainer);
    assert_contains(admin(server, "import %s --dry-run", file.text).text, "loses 1 species");
    Outsider *player = import_and_log_in(server, file.text, "Hoarder");
    assert_fits(call(player, "trainer.get", "{}"), "{'owned':5004,'companions':[{'species':%d}]}", PUFFLING);

    Path copy = path_join(server->folder.text, "copy.lwtrainer");
    admin(server, "export hoarder %s", copy.text);
    assert_int_equal(count_at(read_trainer(copy.text), "creatures"), 5004);
    expect_failure(admin_try(server, "export hoarder %s", copy.text), "exists");
    json_array_append(json_at(trainer, "creatures"), creature);
    expect_failure(admin_try(server, "import %s", write_trainer(server, trainer).text), "at most 5004");
}

#define ONE_CREATURE(values) \
    "{'species':[{'number':1,'key':'kilnip'},{'number':2,'key':'ewerling'},{'number':9,'key':'mewlet'}]," \
    "'rival':{'name':'R','species':1,'battled':true},'party':[0],'creatures':[[" values "]]}"

SERVER_TEST(a_file_that_could_not_be_true_is_refused_by_its_cause_and_leaves_nothing) {
    static const char *const cases[][2] = {
        {"{'lanternwild_trainer':2,'level':'high'}", "newer version"},
        {"{'lanternwild_trainer':null}", "is not a trainer"},
        {"{'level':21}", "'level'"},
        {"{'race':'giant'}", "'race'"},
        {"{'coins':-1}", "'coins'"},
        {"{'strength':999}", "cannot have 999 strength"},
        {"{'defense':1}", "cannot have 1 defense"},
        {"{'dexterity':200}", "cannot have 200 dexterity"},
        {"{'max_life':100}", "cannot have 100 life"},
        {"{'energy':9}", "cannot have 9 energy"},
        {"{'experience':900000}", "cannot have 900000 experience"},
        {"{'record':{'battles_won':2147483647,'battles_lost':0,'duels_won':0,'duels_lost':0,'monsters_beaten':0}}",
         "The record"},
        {"{'lanterns':['star','star','star','star','star','star','star','star','star']}", "'lanterns'"},
        {"{'map':'atlantis'}", "the map 'atlantis'"},
        {"{'lodge_map':'\\u001b[2J'}", "last rested on the map '?[2J'"},
        {"{'name':'Host'}", "the server's own"},
        {"{'name':'a\\nb'}", "The name"},
        {"{'party':[]}", "party is empty"},
        {"{'party':[0,0]}", "twice"},
        {"{'party':[4000]}", "not in the file"},
        {"{'moonlit':[4000]}", "list of moonlit creatures"},
        {"{'species':[{'number':1,'key':'kilnip'},{'number':1,'key':'ewerling'}]}", "number 1 twice"},
        {"{'species':[{'number':1,'key':'kilnip'}],'rival':{'name':' ','species':1,'battled':true}}", "no name"},
        {ONE_CREATURE("9,'','male',5,0,70,1,1,1"), "species 'mewlet', which this server does not have"},
        {ONE_CREATURE("8,'','male',5,0,70,1,1,1"), "does not list"},
        {ONE_CREATURE("2,'','none',5,0,70,1,1,1"), "gender"},
        {ONE_CREATURE("2,'','male',51,0,70,1,1,1"), "level"},
        {ONE_CREATURE("2,'','male',50,1,70,1,1,1"), "experience at level 50"},
        {ONE_CREATURE("2,'','male',5,0,70,16,1,1"), "talent_hp"},
        {ONE_CREATURE("2,'','male',5,0,70,1,1"), "talent_defense"},
        {ONE_CREATURE("2,'\\u001b[2J','male',5,0,70,1,1,1"), "The name of creature 1"},
    };
    json_t *sample = read_trainer(SAMPLE);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        expect_failure(admin_try(server, "import %s", write_trainer(server, changed(sample, cases[i][0])).text),
                       cases[i][1]);
    }
    Buffer bytes = {0};
    json_to_msgpack(sample, &bytes);
    expect_failure(admin_try(server, "import %s", write_bytes(server, (Bytes){bytes.data, 200}).text), "cut short");
    expect_failure(admin_try(server, "import %s", write_bytes(server, (Bytes){0}).text), "is not a trainer");
    expect_failure(admin_try(server, "import " TESTS_FOLDER "/samples/format-1.lwreplay"), "is not a trainer");
    assert_int_equal(truncate(write_bytes(server, buffer_bytes(&bytes)).text, 2000000), 0);
    expect_failure(admin_try(server, "import %s/brought.lwtrainer", server->folder.text), "large");
    buffer_free(&bytes);
    assert_string_equal(admin(server, "accounts").text, "");
    assert_string_equal(admin(server, "audit").text, "");
}

SERVER_TEST(a_trainer_inside_a_wall_wakes_at_the_lodge) {
    Path file = write_trainer(server, changed(read_trainer(SAMPLE), "{'map':'tallowmere','x':119,'y':0}"));
    Outsider *player = import_and_log_in(server, file.text, "Wren");
    step_aside(player);
}

RUN_TESTS(cmocka_unit_test(a_trainer_arrives_whole_and_unrated_and_says_so),
          cmocka_unit_test(the_sample_of_format_1_comes_in_and_plays),
          cmocka_unit_test(species_go_by_key_and_the_fullest_lodge_travels),
          cmocka_unit_test(a_file_that_could_not_be_true_is_refused_by_its_cause_and_leaves_nothing),
          cmocka_unit_test(a_trainer_inside_a_wall_wakes_at_the_lodge))
