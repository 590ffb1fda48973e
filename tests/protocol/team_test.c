// Saved teams, and the text that shares one.
#include "server/store/sqlite/sqlite_store.h"
#include "tests/harness/play.h"
#include "tests/harness/upkeep.h"

#include <unistd.h>

SERVER_TEST(teams_are_kept_for_their_owner_alone_up_to_a_limit) {
    Outsider *ana = join(server, "Ana");
    Outsider *bo = join(server, "Bo");
    int id = number_at(call(ana, "team.save", "{'name':'  First   try ','species':[3,6]}"), "id");
    assert_refused("bad_params", ana, "team.save", "{'name':' ','species':[3]}");
    assert_refused("bad_params", ana, "team.save", "{'name':'Twenty-one columns ok','species':[3]}");
    assert_refused("bad_params", ana, "team.save", "{'name':'None','species':[]}");
    assert_refused("not_found", ana, "team.save", "{'name':'Lost','species':[999]}");
    assert_refused("not_found", bo, "team.save", "{'id':%d,'name':'Mine','species':[3]}", id);
    assert_refused("not_found", bo, "team.delete", "{'id':%d}", id);
    for (int i = 1; i < 12; i++) {
        call(ana, "team.save", "{'name':'Spare','species':[%d]}", i);
    }
    assert_refused("not_allowed", ana, "team.save", "{'name':'Extra','species':[3]}");
    call(ana, "team.save", "{'id':%d,'name':'First try','species':[6,3,9]}", id);
    call(ana, "team.delete", "{'id':%d}", number_at(call(ana, "team.list", "{}"), "teams.1.id"));

    test_server_crash_and_restart(server);
    ana = rejoin(server, ana);
    json_t *list = call(ana, "team.list", "{}");
    assert_int_equal(count_at(list, "teams"), 11);
    assert_fits(json_at(list, "teams.0"),
                "{'id':%d,'name':'First try','species':[6,3,9],'text':'First try: Amphocrane, Kilnarch, Rickreeve'}",
                id);
    assert_fits(json_at(list, "teams.1"), "{'species':[2]}");
    assert_fits(call(rejoin(server, bo), "team.list", "{}"), "{'teams':[]}");

    call(ana, "account.delete", "{'password':'" TEST_PASSWORD "'}");
    test_server_stop(server);
    assert_string_equal(run_sql_on(path_join(server->data.text, DATABASE_FILE).text, "SELECT id FROM teams").text, "");
}

SERVER_TEST(a_shared_text_is_read_or_refused_with_its_cause) {
    Outsider *ana = sign_up(server, "Ana");
    assert_fits(call(ana, "team.read", "{'text':'Mine :\\r\\n KILNARCH\\r\\n amphocrane'}"),
                "{'id':null,'name':'Mine','species':[3,6],'text':'Mine: Kilnarch, Amphocrane'}");
    json_t *refusal = refused(ana, "team.read", "{'text':'Kilnarc'}");
    assert_fits(refusal, "{'code':'bad_params'}");
    assert_contains(text_at(refusal, "message"), "The nearest is Kilnarch.");
}

FOLDER_TEST(a_team_outlives_a_species_that_the_host_removes) {
    add_test_species(server);
    test_server_start(server, NULL);
    Outsider *ana = join(server, "Ana");
    call(ana, "team.save", "{'name':'Soft','species':[%d,3]}", PUFFLING);
    test_server_stop(server);
    assert_int_equal(unlink(path_join(server->data.text, "content/species/puffling.txt").text), 0);
    test_server_start(server, NULL);
    ana = rejoin(server, ana);
    assert_fits(call(ana, "team.list", "{}"), "{'teams':[{'species':[3],'missing':['puffling']}]}");

    test_server_stop(server);
    add_test_species(server);
    test_server_start(server, NULL);
    assert_fits(call(rejoin(server, ana), "team.list", "{}"), "{'teams':[{'species':[%d,3],'missing':null}]}",
                PUFFLING);
}

RUN_TESTS(cmocka_unit_test(teams_are_kept_for_their_owner_alone_up_to_a_limit),
          cmocka_unit_test(a_shared_text_is_read_or_refused_with_its_cause),
          cmocka_unit_test(a_team_outlives_a_species_that_the_host_removes))
