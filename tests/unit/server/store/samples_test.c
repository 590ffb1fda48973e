// Each stored format that was ever released must open whole and play on. tests/samples/ holds a dump of each.
#include "server/folder/files.h"
#include "server/store/sqlite/sqlite_store.h"
#include "tests/harness/upkeep.h"

#include <string.h>
#include <unistd.h>

static void start_on_sample(TestServer *server, const char *name, const char *amendment) {
    Buffer sql = {0};
    Problem problem;
    assert_true(file_read(path_join(TESTS_FOLDER "/samples", name).text, SIZE_MAX, &sql, &problem));
    buffer_append(&sql, (Bytes){(const uint8_t *)"", 1});
    Path database = write_file(&server->data, DATABASE_FILE, "");
    run_sql_on(database.text, (const char *)sql.data);
    run_sql_on(database.text, amendment);
    buffer_free(&sql);
    test_server_start(server, NULL);
}

FOLDER_TEST(format_1_opens_whole_and_plays_on) {
    start_on_sample(server, "format-1.sql", "");
    Outsider *ana = log_in(server, "Ana");
    Outsider *bo =
        rejoin(server, &(Outsider){.token = "2-78bde8957fb3f693354b7ae01a8a9e11740f624ff0dcfdd525dead3b6099e4a2"});
    assert_refused("no_trainer", log_in(server, "Zoe"), "trainer.get", "{}");
    assert_fits(call(ana, "server.census", "{}"), "{'races':{'elf':1,'orc':1},'archetypes':{'mage':1,'ranger':1}}");
    assert_fits(call(bo, "trainer.get", "{}"),
                "{'race':'orc','archetype':'ranger','rival':{'name':'Moth'},'party':[2],'rating':1500,'seen':2}");
    assert_fits(call(ana, "collection.list", "{}"),
                "{'creatures':[{'id':1,'species':1,'level':5},{'id':3,'species':7,'level':12,'name':'Pip'}]}");

    // Ana's secret choice for turn 2 was to switch, and her receipt for it still answers.
    assert_fits(await_event(ana, "battle.update"), "{'id':1,'kind':'battle','turn':2,'choices':[]}");
    call(ana, "battle.choose", "{'id':1,'turn':2,'choice':{'action':'switch','slot':1},'op':'last'}");
    assert_fits(choose(bo, ATTACK), "{'turn':3,'foe':{'name':'Pip'}}");
    play_out(ana, bo);
    step_aside(ana);
    assert_fits(call(join(server, "Cy"), "trainer.get", "{}"), "{'id':4,'party':[4]}");
}

FOLDER_TEST(format_2_opens_whole_and_plays_on) {
    start_on_sample(server, "format-2.sql", "");
    Outsider *ana = log_in(server, "Ana");
    Outsider *bo = log_in(server, "Bo");
    Outsider *cy = log_in(server, "Cy");
    assert_fits(call(ana, "server.census", "{}"), "{'races':{'dwarf':1,'elf':1,'halfling':0,'orc':1}}");
    assert_fits(call(ana, "trainer.get", "{}"),
                "{'race':'dwarf','archetype':'warrior','level':4,'experience':22,'max_life':64,'strength':21,"
                "'defense':24,'dexterity':32,'record':{'battles_won':0,'battles_lost':0,'duels_won':1,"
                "'duels_lost':0,'monsters_beaten':0}}");

    // It is Bo's strike, and Ana's special has left an opening.
    assert_fits(await_event(bo, "battle.update"),
                "{'id':2,'kind':'duel','turn':2,'you':{'hp':14,'energy':5},'foe':{'hp':64,'max_hp':64}}");
    assert_fits(await_event(ana, "battle.update"), "{'choices':[]}");
    choose(bo, ATTACK);
    assert_non_null(
        json_find(json_at(await_event(bo, "battle.update"), "events"), json_of("{'kind':'damage','advantage':true}")));
    assert_fits(play_out(ana, bo), "{'result':'won'}");
    assert_fits(call(ana, "trainer.get", "{}"), "{'record':{'duels_won':2}}");

    assert_fits(await_event(cy, "battle.update"),
                "{'id':4,'kind':'monster','turn':2,'you':{'hp':56,'energy':10},'foe':{'hp':34,'max_hp':85}}");
    assert_fits(play_out(cy, NULL), "{'result':'won','foe':{'hp':-1}}");
    step_aside(cy);
}

FOLDER_TEST(format_3_opens_whole_and_plays_on) {
    // The guard is dated today, or it would have retired two weeks after the dump.
    start_on_sample(server, "format-3.sql", "UPDATE posts SET since_s = strftime('%s', 'now')");
    Outsider *ana = log_in(server, "Ana");
    assert_fits(await_event(ana, "guard.digest"), "{'news':[{'challenger':'Bo','kind':'held'}]}");
    assert_fits(call(ana, "trainer.get", "{}"),
                "{'coins':55,'spare_lanterns':2,'party':[4,1],"
                "'lanterns':['bright','bright','radiant','star','swift','iron','hearth','dew']}");
    assert_fits(json_at(call(ana, "world.journal", "{}"), "regions.0"), "{'lit':true,'guard':'Ana','guard_level':12}");

    Outsider *bo = log_in(server, "Bo");
    assert_fits(await_event(bo, "battle.update"),
                "{'id':2,'kind':'trainer','turn':2,'you':{'hp':87},'foe':{'hp':39,'max_hp':44,'size':2}}");
    assert_fits(play_out(bo, NULL), "{'result':'won'}");
    assert_fits(await_event(ana, "guard.digest"), "{'news':[{'challenger':'Bo','kind':'beaten'}]}");
    assert_fits(json_at(call(bo, "world.journal", "{}"), "regions.0"), "{'lit':false,'guard':null}");

    Outsider *cy = log_in(server, "Cy");
    assert_fits(call(cy, "trainer.get", "{}"), "{'coins':0}");
    assert_fits(play_out(cy, NULL), "{'id':3,'kind':'monster','result':'won'}");
    assert_fits(call(cy, "trainer.get", "{}"), "{'coins':30}");
    step_aside(cy);
}

FOLDER_TEST(format_4_opens_whole_and_plays_on) {
    // The replay and the offer are dated today, or they would have expired.
    start_on_sample(
        server, "format-4.sql",
        "UPDATE replays SET ended_s = strftime('%s', 'now'); UPDATE frames SET at_s = strftime('%s', 'now');"
        "UPDATE trades SET expires_s = strftime('%s', 'now') + 3600");
    Outsider *cy = log_in(server, "Cy");
    assert_fits(call(cy, "ladder.leaders", "{}"),
                "{'leaders':[{'name':'Ana','battle':{'rating':1662,'deviation':290,'won':1}},"
                "{'name':'Bo','battle':{'rating':1338,'lost':1}}]}");
    assert_fits(
        call(cy, "replay.get", "{'id':1}"),
        "{'match':{'first':'Ana','rated':true,'result':'won'},'turns':[{'turn':1},{'turn':2},{'result':'won'}]}");
    assert_fits(call(cy, "player.contacts", "{}"),
                "{'players':[{'name':'Ana','relation':'friend'},{'name':'Bo','relation':'blocked'}]}");
    assert_fits(call(cy, "trainer.get", "{}"), "{'companions':[{'id':4,'species':7,'caught_by':'Ana'}]}");
    assert_fits(call(cy, "trade.list", "{}"), "{'trades':[{'id':2,'from':'Ana','give':{'id':1},'want':{'id':4}}]}");

    Outsider *ana = log_in(server, "Ana");
    Outsider *bo = log_in(server, "Bo");
    assert_fits(await_event(bo, "battle.update"), "{'id':2,'kind':'duel','rated':true,'turn':2,'clock':'*'}");
    play_out(ana, bo);
    assert_int_equal(count_at(call(cy, "ladder.leaders", "{'board':'duel'}"), "leaders"), 2);
    assert_fits(json_at(call(cy, "replay.get", "{'id':2}"), "turns.0"), "{'turn':1}");
    call(cy, "trade.accept", "{'id':2}");
    assert_int_equal(leader_of(ana), 4);
}

FOLDER_TEST(an_upgrade_drops_names_that_were_deleted_and_gives_settled_ratings_stars) {
    start_on_sample(
        server, "format-4.sql",
        "UPDATE replays SET ended_s = strftime('%s', 'now'); UPDATE frames SET at_s = strftime('%s', 'now');"
        "DELETE FROM accounts WHERE name = 'Ana'; DELETE FROM standings WHERE battle_won = 1;"
        "UPDATE standings SET battle_won = 9, battle_deviation_milli = 90000 WHERE battle_lost = 1");
    Outsider *cy = log_in(server, "Cy");
    assert_fits(call(cy, "trainer.get", "{}"), "{'companions':[{'caught_by':'Someone'}]}");
    assert_lacks(json_text(call(cy, "replay.get", "{'id':1}")), "Ana");
    assert_fits(call(cy, "ladder.leaders", "{}"), "{'leaders':[{'battle':{'stars':2,'score':1337,'grade':2}}]}");
}

FOLDER_TEST(format_5_opens_whole_and_plays_on) {
    // The audit log is dated today, or it would expire, and the invitation is given another hour.
    start_on_sample(server, "format-5.sql",
                    "UPDATE audit SET at_s = strftime('%s', 'now');"
                    "UPDATE invitations SET expires_s = strftime('%s', 'now') + 3600");
    write_file(&server->data, "lanternwild.ini", "[accounts]\nregistration = invite\n");
    admin(server, "reload");
    assert_contains(admin(server, "audit").text, "Banned the address 192.0.2.1: flooding\n");
    assert_contains(admin(server, "status").text, "accounts: 2\n");
    admin(server, "unban 192.0.2.1");
    assert_fits(refused(greet(server), "account.login", "{'name':'Bo','password':'" TEST_PASSWORD "'}"),
                "{'code':'banned','message':'You are banned: cheating'}");
    Outsider *ana = log_in(server, "Ana");
    assert_refused("muted", ana, "chat.say", "{'text':'hello'}");
    step_aside(ana);

    static const char INVITED[] = "{'name':'%s','password':'secret','invitation':'277h-8mcy-45xb'}";
    assert_fits(call(greet(server), "account.register", INVITED, "Cy"), "{'id':4}");
    assert_refused("bad_invitation", greet(server), "account.register", INVITED, "Dell");
}

FOLDER_TEST(an_old_format_is_backed_up_once_before_it_is_migrated) {
    start_on_sample(server, "format-3.sql", "");
    test_server_crash_and_restart(server);
    Path file = await_file(&server->data, "backups/format-3-*.backup");
    assert_int_equal(strlen(names_in(&server->data, "backups/format-*").text),
                     strlen("backups/format-3-20270101-000000.backup "));
    assert_contains(capture_read(server->log).text, file.text);
    assert_string_equal(run_sql_on(file.text, "PRAGMA user_version").text, "3|");

    join(server, "Late");
    test_server_stop(server);
    Finished restored =
        process_run((Launch){.arguments = ARGS(SERVER_PROGRAM, "restore", "--data", server->data.text, file.text)});
    assert_int_equal(restored.status, 0);
    test_server_start(server, NULL);
    assert_fits(call(log_in(server, "Ana"), "trainer.get", "{}"), "{'coins':55}");
    join(server, "Late");
}

static json_t *local_names(TestServer *server) {
    return json_at(call(greet_locally(server), "account.list_local", "{}"), "names");
}

FOLDER_TEST(a_solo_game_from_another_uid_is_its_new_owners) {
    start_on_sample(server, "format-5.sql", "UPDATE accounts SET unix_user = 54321 WHERE name = 'Ana'");
    assert_fits(local_names(server), "['Ana']");
    assert_fits(call(greet_locally(server), "account.local", "{}"), "{'name':'Ana','has_trainer':true}");
}

FOLDER_TEST(a_shared_servers_uids_become_names) {
    char amendment[128];
    text_format(amendment, sizeof amendment, "UPDATE accounts SET unix_user = iif(name = 'Ana', %u, 54321)", geteuid());
    start_on_sample(server, "format-5.sql", amendment);
    assert_fits(local_names(server), "['Ana']");
    test_server_stop(server);
    assert_string_equal(run_sql_on(path_join(server->data.text, DATABASE_FILE).text,
                                   "SELECT unix_name, is_hosts FROM accounts WHERE name = 'Bo'")
                            .text,
                        "user54321|0|");
}

FOLDER_TEST(format_6_opens_whole_and_plays_on) {
    start_on_sample(server, "format-6.sql", "");
    assert_contains(admin(server, "status").text, "join_secret: kiwecos4yncydkjg\n");
    assert_fits(call(greet_locally(server), "account.local", "{}"), "{'name':'Hob','has_trainer':true}");
    Outsider *cy = log_in(server, "Cy");
    call(cy, "ladder.join", "{'kind':'duel','op':'queue'}");
    assert_fits(await_event(cy, "ladder.update"), "{'state':'waiting','kind':'duel'}");

    Outsider *first = log_in(server, "सीता");
    Outsider *second = log_in(server, "सात");
    assert_fits(await_event(first, "battle.update"), "{'id':1,'rated':true,'turn':1,'choices':[]}");
    take_events(second);
    choose(second, ATTACK);
    assert_fits(json_at(await_event(second, "battle.update"), "events.0"), "{'kind':'defend','side':'foe'}");
    play_out(first, second);
    assert_int_equal(count_at(call(cy, "ladder.leaders", "{}"), "leaders"), 2);
}

FOLDER_TEST(format_7_opens_whole_and_plays_on) {
    // These three expire, so they are brought up to date.
    start_on_sample(
        server, "format-7.sql",
        "UPDATE reports SET at_s = strftime('%s'); UPDATE former_names SET until_s = strftime('%s') + 86400;"
        "UPDATE accounts SET deleted_s = strftime('%s') WHERE deleted_s > 0;");
    Outsider *ana = log_in(server, "Ana");
    Outsider *bo = log_in(server, "Bo");
    assert_fits(call(ana, "team.list", "{}"), "{'teams':[{'name':'Embers','species':[3,6,9]}]}");
    assert_fits(call(ana, "moderation.reports", "{}"), "{'reports':[{'accused':'Cyril'}]}");
    Outsider *cy = log_in(server, "Cy"); // his former name
    assert_fits(call(cy, "trainer.get", "{}"), "{'name':'Cyril'}");
    assert_fits(await_event(cy, "moderation.caution"), "{'detail':'Be kind'}");
    assert_refused("name_taken", greet(server), "account.register", "{'name':'Dee','password':'another horse'}");

    assert_fits(await_event(ana, "battle.update"),
                "{'rated':true,'format':'standard','you':{'glow':2},'foe':{'species':3},'choices':[]}");
    take_events(bo);
    choose(bo, ATTACK);
    assert_non_null(
        json_find(json_at(await_event(bo, "battle.update"), "events"), json_of("{'kind':'defend','side':'foe'}")));
    play_out(ana, bo);
}

// Format 9 changed only indexes, so its sample is of the same game as format 8's.
static void play_on_in_companies(TestServer *server, const char *sample) {
    start_on_sample(server, sample, // these expire
                    "UPDATE replays SET ended_s = strftime('%s'); UPDATE frames SET at_s = strftime('%s');"
                    "UPDATE tournaments SET created_s = strftime('%s');"
                    "UPDATE company_expeditions SET touched_s = strftime('%s');");
    Outsider *ana = log_in(server, "Ana");
    Outsider *bo = log_in(server, "Bo");
    Outsider *cy = log_in(server, "Cy");
    Outsider *di = log_in(server, "Di");
    assert_fits(call(ana, "collection.list", "{}"), "{'creatures':[{'moonlit':null},{'moonlit':true}]}");
    assert_fits(call(bo, "player.profile", "{'name':'Ana'}"), "{'trophies':[{'name':'Old Cup'}]}");
    assert_contains(json_text(call(bo, "player.profile", "{'name':'Ana'}")), "Moongazer");
    assert_refused("not_allowed", ana, "wardrobe.buy", "{'item':'rose_lantern'}");
    call(ana, "wardrobe.wear", "{'item':'rose_lantern'}");
    assert_fits(call(bo, "replay.list", "{'name':'Ana'}"), "{'fights':[{'result':'*'}]}");
    assert_fits(call(ana, "company.get", "{}"), "{'members':[{'name':'Ana'},{'name':'Bo'}]}");
    assert_fits(call(bo, "expedition.get", "{}"), "{'day':'2026-12-31','party':[{'name':'Torcling'}],'result':null}");
    assert_fits(call(di, "expedition.get", "{}"), "{'result':'*','score':60}");
    Outsider *ed = log_in(server, "Ed");
    assert_fits(call(ed, "expedition.get", "{}"), "{'seed':'dusk','options':[]}");
    assert_fits(choose(ed, ATTACK), "{'kind':'wild','turn':2,'you':{'name':'Dripistrelle'}}");

    assert_fits(call(ana, "battle.get", "{}"), "{'turn':1,'choices':[]}");
    assert_fits(choose(bo, ATTACK), "{'turn':2}");
    forfeit(di);
    assert_fits(call(cy, "tournament.get", "{'id':6}"), "{'state':'finished','winner':'Cy'}");
}

FOLDER_TEST(format_8_opens_whole_and_plays_on) {
    play_on_in_companies(server, "format-8.sql");
}

FOLDER_TEST(format_9_opens_whole_and_plays_on) {
    play_on_in_companies(server, "format-9.sql");
}

RUN_TESTS(cmocka_unit_test(format_1_opens_whole_and_plays_on), cmocka_unit_test(format_2_opens_whole_and_plays_on),
          cmocka_unit_test(format_3_opens_whole_and_plays_on), cmocka_unit_test(format_4_opens_whole_and_plays_on),
          cmocka_unit_test(an_upgrade_drops_names_that_were_deleted_and_gives_settled_ratings_stars),
          cmocka_unit_test(format_5_opens_whole_and_plays_on),
          cmocka_unit_test(an_old_format_is_backed_up_once_before_it_is_migrated),
          cmocka_unit_test(a_solo_game_from_another_uid_is_its_new_owners),
          cmocka_unit_test(a_shared_servers_uids_become_names), cmocka_unit_test(format_6_opens_whole_and_plays_on),
          cmocka_unit_test(format_7_opens_whole_and_plays_on), cmocka_unit_test(format_8_opens_whole_and_plays_on),
          cmocka_unit_test(format_9_opens_whole_and_plays_on))
