// Trainers as fighters: races, levels, duels and monsters.
#include "tests/harness/play.h"

#include "common/base/number.h"
#include "server/store/sqlite/sqlite_store.h"

#include <sqlite3.h>
#include <stdio.h>

#define SPECIAL "{'action':'special'}"
#define PARRY "{'action':'parry'}"
#define AUTO "{'action':'auto'}"
#define NEW_TRAINER "'starter':'fire','rival':'Wick'"

static json_t *sheet_of(Outsider *player) {
    return call(player, "trainer.get", "{}");
}

static json_t *fight_of(Outsider *player) {
    return call(player, "battle.get", "{}");
}

// What a plain attack takes from a trainer.
static int loss_to(json_t *sheet, int attack) {
    return int_max(1, attack - number_at(sheet, "defense"));
}

static void expect_no_change(Outsider *player, const char *choice, const char *code) {
    json_t *view = fight_of(player);
    take_events(player);
    assert_refused(code, player, "battle.choose", "%s", answer_to(view, choice));
    assert_same(fight_of(player), view);
    assert_fits(take_events(player), "[]");
}

static void begin_duel(Outsider *ana, Outsider *bo) {
    call(ana, "challenge.send", "{'to':'%s','kind':'duel'}", text_at(call(bo, "trainer.get", "{}"), "name"));
    call(bo, "challenge.accept", "{'from':'Ana'}");
}

// A Mote falls to any blow and takes one life, a Lump outlasts any test, and a Doom fells anyone at once.
// Ana stands with a duellist to the north and a hollow to the west; the door is one step east, and the lodge two.
static Outsider *start_in_the_yard(TestServer *server) {
#define ADD_MONSTER(key, values) \
    write_file(&server->data, "content/monsters/" key ".txt", values "attack: Bump | It bumps.\n"); \
    write_file(&server->data, "content/figures/" key ".txt", "colour: o | ffffff\ngrid:\noo\noo\n")
    ADD_MONSTER("mote", "name: Mote\nlife: 1\nstrength: 1\n");
    ADD_MONSTER("lump", "name: Lump\nlife: 999\nstrength: 1\n");
    ADD_MONSTER("doom", "name: Doom\nlife: 999\nstrength: 999\n");
    write_file(&server->data, "content/maps/yard.txt",
               "name: Yard\nlodge: 3 1\ndoor: 2 1\n"
               "person: 1 0 | villager | Tam\nsays: A bout?\nduel: orc warrior | 20\n"
               "person: 0 1 | sign | Hollow\nsays: It is dark.\n"
               "monsters: together | lump mote lump\nmonsters: in-turn | mote mote\nmonsters: in-turn | mote doom\n"
               "person: 1 2 | sign | Den\nsays: It is darker.\nmonsters: together | lump doom\n"
               "part: 1 | pace ..! | wounded ! | leads\nPart: 2 | Waits 1 | pace !...\n"
               "legend: . | grass\ngrid:\n....\n....\n....\n");
    test_server_start(server, NULL);
    Outsider *ana = join(server, "Ana");
    test_server_stop(server);
    sqlite3 *db = NULL;
    assert_int_equal(sqlite3_open(path_join(server->data.text, DATABASE_FILE).text, &db), SQLITE_OK);
    assert_int_equal(
        sqlite3_exec(db, "UPDATE trainers SET map = 'yard', lodge_map = 'yard', x = 1, y = 1", NULL, NULL, NULL),
        SQLITE_OK);
    sqlite3_close(db);
    test_server_start(server, NULL);
    return rejoin(server, ana);
}

SERVER_TEST(an_unknown_race_or_archetype_creates_and_counts_nothing) {
    static const char *const cases[][5] = {
        {"'race':'troll','archetype':'mage'", "dwarf", "elf", "halfling", "orc"},
        {"'race':'orc','archetype':'bard'", "mage", "necromancer", "warrior", "ranger"}};
    Outsider *ana = sign_up(server, "Ana");
    json_t *census = call(ana, "server.census", "{}");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        json_t *error = refused(ana, "trainer.create", "{" NEW_TRAINER ",%s}", cases[i][0]);
        assert_fits(error, "{'code':'bad_params'}");
        for (int word = 1; word < COUNT_OF(cases[i]); word++) {
            assert_contains(text_at(error, "message"), cases[i][word]);
        }
    }
    assert_refused("no_trainer", ana, "trainer.get", "{}");
    assert_same(call(ana, "server.census", "{}"), census);
}

SERVER_TEST(the_census_outlasts_a_crash) {
    join(server, "Ana");
    call(sign_up(server, "Bo"), "trainer.create", "{" NEW_TRAINER ",'race':'orc'}");
    call(sign_up(server, "Cy"), "trainer.create", "{" NEW_TRAINER ",'race':'orc','archetype':'ranger'}");
    test_server_crash_and_restart(server);
    assert_fits(call(greet(server), "server.census", "{}"),
                "{'races':{'dwarf':0,'elf':1,'halfling':0,'orc':2},"
                "'archetypes':{'mage':2,'necromancer':0,'warrior':0,'ranger':1}}");
}

static int after_roll(json_t *before, json_t *level_up, const char *value, const char *roll) {
    assert_in_range(number_at(level_up, roll), 1, 10);
    return number_at(before, value) + number_at(level_up, roll);
}

SERVER_TEST(given_levels_show_each_roll_up_to_the_last) {
    Outsider *ana = join(server, "Ana");
    json_t *before = sheet_of(ana);
    assert_contains(admin(server, "give Ana levels 2").text, "level 3.");
    assert_contains(admin(server, "give Ana levels 2147483647").text, "level 20.");
    for (int level = 2; level <= 20; level++) {
        json_t *up = await_event(ana, "trainer.level_up");
        before = json_of("{'level':%d,'max_life':%d,'strength':%d,'defense':%d,'dexterity':%d}", level,
                         int_min(99, after_roll(before, up, "max_life", "life_roll")),
                         after_roll(before, up, "strength", "strength_roll"),
                         after_roll(before, up, "defense", "defense_roll"),
                         after_roll(before, up, "dexterity", "dexterity_roll"));
        assert_fits(up, "%s", json_text(before));
    }
    json_t *sheet = sheet_of(ana);
    assert_fits(sheet, "%s", json_text(before));
    assert_fits(sheet, "{'life':99,'max_life':99,'energy':{'type':'mana','amount':10},'experience_needed':0}");
    Finished beyond = admin_try(server, "give Ana levels 1");
    assert_int_equal(beyond.status, 1);
    assert_contains(beyond.err.text, "last level");
    assert_same(sheet_of(ana), sheet);
    assert_null(json_find(take_events(ana), json_of("['trainer.level_up','*']")));
}

SERVER_TEST(a_bad_order_changes_nothing) {
    static const char *const orders[] = {"give Ana levels 0",    "give Ana levels -1",          "give Ana levels 1.5",
                                         "give Ana levels many", "give Ana levels 99999999999", "give Ana levels",
                                         "give Bo levels 1",     "encounter Ana monster nobody"};
    Outsider *ana = join(server, "Ana");
    take_events(ana);
    for (int i = 0; i < COUNT_OF(orders); i++) {
        Finished finished = admin_try(server, "%s", orders[i]);
        assert_in_range(finished.status, 1, 2);
        assert_string_not_equal(finished.err.text, "");
    }
    assert_fits(take_events(ana), "[]");
    assert_fits(sheet_of(ana), "{'level':1}");
}

SERVER_TEST(the_standard_monster_follows_the_fixed_rules) {
    Outsider *ana = join(server, "Ana");
    admin(server, "give Ana levels 8");
    json_t *sheet = sheet_of(ana);
    int life = number_at(sheet, "max_life");
    admin(server, "encounter Ana monster");
    assert_fits(fight_of(ana), "{'kind':'monster','you':{'hp':%d},'foe':{'hp':85,'max_hp':85}}", life);
    assert_contains(admin_try(server, "encounter Ana monster").err.text, "already in a fight");
    assert_fits(choose(ana, ATTACK), "{'you':{'hp':%d},'foe':{'hp':%d}}", life - loss_to(sheet, 63),
                85 - number_at(sheet, "strength"));
    assert_fits(play_out(ana, NULL), "{'result':'won','foe':{'hp':-1}}");
    assert_fits(sheet_of(ana), "{'record':{'monsters_beaten':1,'duels_won':0}}");
}

FOLDER_TEST(a_loss_wakes_at_the_lodge_with_all_that_was_earned) {
    Outsider *ana = start_in_the_yard(server);
    admin(server, "give Ana levels 1");
    json_t *kept = sheet_of(ana);
    admin(server, "encounter Ana monster");
    assert_fits(play_out(ana, NULL), "{'result':'lost','you':{'hp':-1}}");
    assert_fits(call(ana, "world.get", "{}"), "{'map':'yard','x':3,'y':1}");
    assert_true(number_at(sheet_of(ana), "experience") > number_at(kept, "experience"));
    json_object_del(kept, "experience");
    assert_fits(sheet_of(ana), "%s", json_text(kept));
}

SERVER_TEST(players_strike_in_turn_to_a_result) {
    Outsider *ana = join(server, "Ana");
    Outsider *bo = join(server, "Bo");
    admin(server, "give Bo levels 3");
    json_t *weak = sheet_of(ana);
    json_t *strong = sheet_of(bo);
    assert_true(number_at(strong, "dexterity") > number_at(weak, "dexterity"));
    begin_duel(ana, bo);
    int life = number_at(strong, "max_life");
    assert_fits(fight_of(ana), "{'kind':'duel','you':{'hp':49},'foe':{'hp':%d},'choices':[]}", life);
    expect_no_change(ana, ATTACK, "illegal_choice");
    expect_no_change(ana, AUTO, "illegal_choice");
    assert_fits(choose(bo, ATTACK), "{'foe':{'hp':%d},'choices':[]}",
                49 - loss_to(weak, number_at(strong, "strength")));
    expect_no_change(bo, ATTACK, "illegal_choice");
    assert_fits(choose(ana, ATTACK), "{'foe':{'hp':%d}}", life - loss_to(strong, number_at(weak, "strength")));

    // Auto plays one's own side only.
    assert_fits(choose(bo, AUTO), "{'result':null,'choices':[]}");
    assert_fits(choose(ana, AUTO), "{'result':'lost','you':{'hp':-1}}");
    assert_fits(fight_of(bo), "{'result':'won','foe':{'hp':-1}}");
    expect_no_change(bo, ATTACK, "illegal_choice");
    assert_fits(sheet_of(ana), "{'record':{'duels_won':0,'duels_lost':1,'battles_lost':0}}");
    assert_fits(sheet_of(bo), "{'record':{'duels_won':1,'duels_lost':0,'battles_won':0}}");
    begin_duel(ana, bo);
    assert_fits(fight_of(ana), "{'result':null,'you':{'hp':49},'foe':{'hp':%d}}", life);
}

SERVER_TEST(a_special_needs_its_energy) {
    Outsider *ana = join(server, "Ana");
    Outsider *bo = join(server, "Bo");
    admin(server, "give Ana levels 19");
    admin(server, "give Bo levels 19");
    begin_duel(ana, bo);
    Outsider *first = json_at(fight_of(ana), "choices.0") ? ana : bo;
    int cost = number_at(sheet_of(first), "special.energy_cost");
    for (int energy = 10; energy >= cost; energy -= cost) {
        assert_fits(choose(first, SPECIAL), "{'you':{'energy':%d}}", energy - cost);
        choose(first == ana ? bo : ana, ATTACK);
    }
    assert_null(json_find(json_at(fight_of(first), "choices"), json_of(SPECIAL)));
    expect_no_change(first, SPECIAL, "not_enough_energy");
}

// Ana's sheet after losing duels until she earns a level. A crash in the last one brings another seed.
static json_t *story_of_an_earned_level(TestServer *server, bool crashes) {
    test_server_start(server, NULL);
    Outsider *ana = join(server, "Ana");
    for (int duel = 0; number_at(sheet_of(ana), "level") == 1; duel++) {
        assert_true(duel < 20);
        char name[NAME_SIZE];
        text_format(name, sizeof name, "Bo%d", duel); // a new one each time, since the same would stop paying
        Outsider *bo = join(server, name);
        admin(server, "give %s levels 19", name);
        json_t *before = sheet_of(bo);
        begin_duel(ana, bo);
        json_t *view = fight_of(bo);
        int earned = number_at(sheet_of(ana), "experience"); // the same for each loss
        if (crashes && duel > 0 && earned + earned / duel >= number_at(sheet_of(ana), "experience_needed")) {
            test_server_kill(server);
            test_server_start(server, ARGS("--seed", "2"));
            ana = rejoin(server, ana);
            bo = rejoin(server, bo);
            assert_same(await_event(bo, "battle.update"), view);
            crashes = false;
        }
        play_out(ana, bo);
        json_object_del(before, "record");
        assert_fits(sheet_of(bo), "%s", json_text(before));
    }
    assert_false(crashes);
    json_t *sheet = sheet_of(ana);
    hang_up(ana);
    assert_same(sheet_of(rejoin(server, ana)), sheet);
    test_server_crash_and_restart(server);
    assert_same(sheet_of(rejoin(server, ana)), sheet);
    return sheet;
}

FOLDER_TEST(neither_a_crash_nor_reconnecting_rerolls_a_level) {
    TestServer *steady = test_server_create();
    assert_same(story_of_an_earned_level(server, true), story_of_an_earned_level(steady, false));
    test_server_free(steady);
}

SERVER_TEST(a_duel_goes_on_from_the_same_turn_after_a_crash) {
    Outsider *ana = join(server, "Ana");
    Outsider *bo = join(server, "Bo");
    admin(server, "give Bo levels 3");
    begin_duel(ana, bo);
    json_t *bo_view = choose(bo, AUTO);
    json_t *ana_view = fight_of(ana);
    test_server_crash_and_restart(server);
    bo = rejoin(server, bo);
    assert_same(await_event(bo, "battle.update"), bo_view);
    ana = rejoin(server, ana);
    assert_same(await_event(ana, "battle.update"), ana_view);
    assert_fits(play_out(ana, NULL), "{'result':'lost'}");
}

SERVER_TEST(extra_keys_set_no_value) {
#define WISHES "'level':20,'life':99,'max_life':99,'hp':99,'strength':99,'defense':99,'dexterity':99,'energy':99"
    Outsider *ana = sign_up(server, "Ana");
    TestServer *twin = test_server_create();
    test_server_start(twin, NULL);
    Outsider *modest = join(twin, "Ana");
    assert_same(call(ana, "trainer.create", "{" NEW_TRAINER "," WISHES "}"), sheet_of(modest));
    admin(server, "encounter Ana monster");
    admin(twin, "encounter Ana monster");
    assert_same(choose(ana, "{'action':'attack','amount':99," WISHES "}"), choose(modest, ATTACK));
    assert_refused("unknown_method", ana, "admin.give_levels", "{'name':'Ana','count':1}");
    test_server_free(twin);
}

FOLDER_TEST(a_person_offers_a_duel) {
    Outsider *ana = start_in_the_yard(server);
    assert_fits(call(ana, "world.talk", "{'direction':'north'}"), "{'offers':['A duel: level 20 orc warrior']}");
    assert_refused("not_found", ana, "world.fight", "{'direction':'north','offer':1}");
    assert_refused("bad_params", ana, "world.fight", "{'direction':'north','offer':-1}");
    assert_refused("not_found", ana, "world.fight", "{'direction':'east'}");
    call(ana, "world.fight", "{'direction':'north'}");
    assert_fits(play_out(ana, NULL),
                "{'kind':'duel','result':'lost','foe':{'name':'Tam','level':20,'figure':'orc-warrior'}}");
    assert_fits(sheet_of(ana), "{'record':{'duels_lost':1}}");
    assert_fits(call(ana, "world.get", "{}"), "{'x':1,'y':1}");
}

FOLDER_TEST(monsters_together_all_strike_and_can_be_aimed_at) {
    Outsider *ana = start_in_the_yard(server);
    int left = 999 - number_at(sheet_of(ana), "strength");
    call(ana, "world.fight", "{'direction':'west','offer':0}");
    assert_refused("in_fight", ana, "world.fight", "{'direction':'north'}");
    assert_fits(choose(ana, "{'action':'attack','slot':2}"),
                "{'you':{'hp':46},'foes':[['Lump','lump',999,999],['Mote','mote',1,1],['Lump','lump',%d,999]]}", left);
    json_t *view = choose(ana, "{'action':'attack','slot':1}");
    assert_fits(view, "{'you':{'hp':44},'foe':{'standing':2},'foes':['*',['Mote','mote',-1,1],'*']}");
    assert_null(json_find(json_at(view, "choices"), json_of("{'slot':1}")));
    expect_no_change(ana, "{'action':'attack','slot':1}", "illegal_choice");
    expect_no_change(ana, "{'action':'special','slot':3}", "illegal_choice");
}

FOLDER_TEST(monsters_in_turn_come_one_at_a_time) {
    Outsider *ana = start_in_the_yard(server);
    call(ana, "world.fight", "{'direction':'west','offer':1}");
    expect_no_change(ana, "{'action':'attack','slot':1}", "illegal_choice");
    assert_fits(choose(ana, ATTACK), "{'you':{'hp':49},'foe':{'slot':1,'hp':1,'size':2,'standing':1},'foes':null}");
    assert_fits(choose(ana, ATTACK), "{'result':'won'}");
    assert_fits(sheet_of(ana), "{'record':{'monsters_beaten':2}}");
}

// The rule of careful.h, for a lone monster that strikes every round.
static json_t *play_with_care(Outsider *player) {
    json_t *view = fight_of(player);
    while (!json_at(view, "result")) {
        bool is_heavy = 6 * number_at(view, "threats.0.damage") >= number_at(view, "you.max_hp");
        const char *wanted = is_heavy ? PARRY : SPECIAL;
        view = choose(player, json_find(json_at(view, "choices"), json_of("%s", wanted)) ? wanted : ATTACK);
    }
    return view;
}

FOLDER_TEST(monsters_show_their_blows_and_a_parry_stops_one_across_a_crash) {
    Outsider *ana = start_in_the_yard(server);
    int doom = loss_to(sheet_of(ana), 999);
    call(ana, "world.fight", "{'direction':'south'}");
    assert_fits(fight_of(ana),
                "{'threats':[{'name':'Lump','target':'Ana','damage':1,'rounds':[2,5],'leads':true,"
                "'quickens':'wounded','quickens_at':499},{'slot':1,'damage':%d,'rounds':[1,5]}]}",
                doom);
    expect_no_change(ana, "{'action':'attack','stance':'brace'}", "illegal_choice");
    json_t *view = choose(ana, ATTACK);
    assert_fits(json_at(view, "choices.4"), "{'action':'parry','slot':1}");
    assert_fits(json_at(view, "forecasts.4"), "{'cost':5,'stops':%d,'suffers':null}", doom);
    assert_fits(json_at(view, "forecasts.2"), "{'rider':'splash','suffers':%d}", doom);
    expect_no_change(ana, "{'action':'parry','slot':0}", "illegal_choice");
    view = choose(ana, "{'action':'parry','slot':1}");
    assert_fits(view, "{'you':{'hp':49},'threats':[{'rounds':[0,3]},{'rounds':[3]}]}");
    test_server_crash_and_restart(server);
    ana = rejoin(server, ana);
    assert_same(fight_of(ana), view);
    expect_no_change(ana, "{'action':'parry','slot':0}", "illegal_choice");
}

SERVER_TEST(a_stance_is_told_only_to_its_holder_and_outlasts_a_crash) {
    Outsider *ana = join(server, "Ana");
    Outsider *bo = join(server, "Bo");
    admin(server, "give Bo levels 3");
    begin_duel(ana, bo);
    assert_fits(choose(bo, "{'action':'attack','stance':'press'}"), "{'stance':'press'}");
    test_server_crash_and_restart(server);
    bo = rejoin(server, bo);
    ana = rejoin(server, ana);
    json_t *before = fight_of(ana);
    assert_fits(before, "{'stance':null}");
    assert_fits(choose(ana, ATTACK), "{'you':{'hp':%d}}",
                number_at(before, "you.hp") - number_at(before, "forecasts.0.if_pressed"));
    assert_int_equal(number_at(before, "forecasts.0.if_pressed"), 13);
    assert_fits(fight_of(bo), "{'stance':null}");
}

FOLDER_TEST(a_loss_brings_a_warded_offer_until_a_win) {
    static const char UNWARDED[] =
        "{'offers':['Lump, Mote, Lump, together','Mote, Mote, in turn','Mote, Doom, in turn']}";
    Outsider *ana = start_in_the_yard(server);
    assert_fits(call(ana, "world.talk", "{'direction':'west'}"), "%s", UNWARDED);
    assert_refused("not_found", ana, "world.fight", "{'direction':'west','offer':5}");
    call(ana, "world.fight", "{'direction':'west','offer':2}");
    assert_fits(choose(ana, AUTO), "{'result':'lost'}");
    test_server_crash_and_restart(server);
    ana = rejoin(server, ana);
    assert_fits(call(ana, "world.get", "{}"), "{'x':2,'y':1}");
    call(ana, "world.step", "{'direction':'west'}");
    assert_int_equal(count_at(call(ana, "world.talk", "{'direction':'north'}"), "offers"), 1);
    assert_contains(text_at(call(ana, "world.talk", "{'direction':'west'}"), "offers.5"), "Doom, in turn (warded");
    call(ana, "world.fight", "{'direction':'west','offer':5}");
    assert_fits(play_with_care(ana), "{'result':'won'}");
    assert_fits(sheet_of(ana), "{'record':{'monsters_beaten':3}}");
    assert_fits(call(ana, "world.talk", "{'direction':'west'}"), "%s", UNWARDED);
}

FOLDER_TEST(a_fight_with_a_removed_monster_is_dropped) {
    Outsider *ana = start_in_the_yard(server);
    admin(server, "encounter Ana monster lump");
    test_server_stop(server);
    assert_int_equal(remove(path_join(server->data.text, "content/maps/yard.txt").text), 0);
    assert_int_equal(remove(path_join(server->data.text, "content/monsters/lump.txt").text), 0);
    test_server_start(server, NULL);
    step_aside(rejoin(server, ana));
}

RUN_TESTS(cmocka_unit_test(an_unknown_race_or_archetype_creates_and_counts_nothing),
          cmocka_unit_test(the_census_outlasts_a_crash), cmocka_unit_test(given_levels_show_each_roll_up_to_the_last),
          cmocka_unit_test(a_bad_order_changes_nothing), cmocka_unit_test(the_standard_monster_follows_the_fixed_rules),
          cmocka_unit_test(a_loss_wakes_at_the_lodge_with_all_that_was_earned),
          cmocka_unit_test(players_strike_in_turn_to_a_result), cmocka_unit_test(a_special_needs_its_energy),
          cmocka_unit_test(neither_a_crash_nor_reconnecting_rerolls_a_level),
          cmocka_unit_test(a_duel_goes_on_from_the_same_turn_after_a_crash), cmocka_unit_test(extra_keys_set_no_value),
          cmocka_unit_test(a_person_offers_a_duel), cmocka_unit_test(monsters_together_all_strike_and_can_be_aimed_at),
          cmocka_unit_test(monsters_in_turn_come_one_at_a_time),
          cmocka_unit_test(monsters_show_their_blows_and_a_parry_stops_one_across_a_crash),
          cmocka_unit_test(a_stance_is_told_only_to_its_holder_and_outlasts_a_crash),
          cmocka_unit_test(a_loss_brings_a_warded_offer_until_a_win),
          cmocka_unit_test(a_fight_with_a_removed_monster_is_dropped))
