// Tournaments, on a real server.
#include "server/store/sqlite/sqlite_store.h"
#include "tests/harness/play.h"
#include "tests/harness/upkeep.h"

static int hold(Outsider *holder, const char *terms) {
    return number_at(call(holder, "tournament.create", "{'name':'Cup',%s}", terms), "id");
}

static json_t *get(Outsider *viewer, int id) {
    return call(viewer, "tournament.get", "{'id':%d}", id);
}

static json_t *await_update(Outsider *player, const char *pattern) {
    json_t *update = NULL;
    do {
        update = await_event(player, "tournament.update");
    } while (!json_fits(update, json_of("%s", pattern)));
    return update;
}

SERVER_TEST(a_best_of_three_outlasts_kill_9_and_its_winner_has_a_trophy) {
    Outsider *ana = join(server, "Ana");
    Outsider *bo = join(server, "Bo");
    int id = hold(ana, "'system':'elimination','best_of':3");
    call(ana, "tournament.join", "{'id':%d}", id);
    assert_refused("not_allowed", ana, "tournament.start", "{'id':%d}", id);
    call(bo, "tournament.join", "{'id':%d,'team':[3,6,9]}", id);
    assert_refused("not_allowed", bo, "tournament.start", "{'id':%d}", id);
    call(ana, "tournament.start", "{'id':%d}", id);
    assert_fits(await_event(bo, "battle.update"), "{'tournament':%d,'format':'standard','shown':[3,6,9]}", id);
    forfeit(ana);

    test_server_crash_and_restart(server);
    ana = rejoin(server, ana);
    bo = rejoin(server, bo);
    assert_fits(get(ana, id), "{'state':'running','matches':[{'games':['*'],'live':'*'}]}");
    assert_fits(play_out(ana, bo), "{'result':'lost'}");
    assert_fits(get(ana, id), "{'state':'finished','winner':'Bo','matches':[{'games':['*','*']}],"
                              "'standings':[{'name':'Bo','wins':1,'losses':0},{'name':'Ana','wins':0,'losses':1}]}");
    call(ana, "replay.get", "{'id':%d}", number_at(get(ana, id), "matches.0.games.1"));
    assert_fits(call(ana, "player.profile", "{'name':'Bo'}"), "{'trophies':[{'name':'Cup','players':2}]}");
    assert_fits(call(bo, "battle.get", "{}"), "{'result':'won','rematch':null}");
    assert_refused("not_allowed", ana, "tournament.join", "{'id':%d}", id);
}

SERVER_TEST(bad_terms_are_refused_with_their_cause) {
    static const char *const bad[] = {"'best_of':2", "'starts_s':1000", "'starts_s':99999999999", "'places':65",
                                      "'places':33,'fill':true"};
    Outsider *ana = join(server, "Ana");
    for (int i = 0; i < COUNT_OF(bad); i++) {
        assert_refused("bad_params", ana, "tournament.create", "{'name':'Cup','system':'round_robin',%s}", bad[i]);
    }
    assert_refused("bad_params", ana, "tournament.create", "{'name':' ','system':'swiss'}");
    assert_refused("not_found", ana, "tournament.create", "{'name':'Cup','system':'swiss','format':'none'}");
    assert_refused("not_allowed", ana, "tournament.create",
                   "{'name':'Cup','system':'swiss','kind':'duel','is_double':true}");
    assert_refused("not_allowed", ana, "tournament.join", "{'id':%d,'team':[3]}",
                   hold(ana, "'system':'swiss','kind':'duel'"));
    assert_refused("not_allowed", ana, "tournament.join", "{'id':%d,'team':[3,3]}", hold(ana, "'system':'swiss'"));
    int id = hold(ana, "'system':'swiss'");
    assert_refused("not_allowed", ana, "tournament.create", "{'name':'Fourth','system':'swiss'}");
    call(ana, "tournament.cancel", "{'id':%d}", id);
    hold(ana, "'system':'swiss'");
    assert_refused("name_taken", greet(server), "account.register",
                   "{'name':'Computer 1','password':'" TEST_PASSWORD "'}");
}

SERVER_TEST(only_the_invited_see_one_by_invitation_and_moderators_can_end_it) {
    Outsider *ana = join(server, "Ana");
    Outsider *bo = join(server, "Bo");
    Outsider *mia = join(server, "Mia");
    int id = hold(ana, "'system':'round_robin','by_invitation':true,'fill':true,'kind':'duel'");
    assert_fits(call(bo, "tournament.list", "{}"), "{'tournaments':[]}");
    assert_refused("not_found", bo, "tournament.join", "{'id':%d}", id);
    call(ana, "tournament.invite", "{'id':%d,'to':'bo'}", id);
    await_update(bo, "{'you':'invited','holder':'Ana'}");
    call(bo, "tournament.join", "{'id':%d,'rest_s':30}", id);
    call(ana, "tournament.join", "{'id':%d,'rest_s':30}", id);
    call(ana, "tournament.start", "{'id':%d}", id);
    await_update(bo, "{'entrants':4,'next':{'resting':true}}");
    call(bo, "tournament.ready", "{'id':%d}", id);
    assert_fits(await_event(bo, "battle.update"), "{'kind':'duel','stand_in':true,'clock':'*'}");

    assert_refused("not_allowed", ana, "moderation.drop_entrant", "{'id':%d,'name':'Bo'}", id);
    admin(server, "role Mia moderator");
    call(mia, "moderation.drop_entrant", "{'id':%d,'name':'Bo'}", id);
    await_update(bo, "{'you':'dropped'}");
    assert_fits(call(bo, "battle.get", "{}"), "{'result':'lost'}");
    call(ana, "tournament.ready", "{'id':%d}", id);
    await_event(ana, "battle.update");
    call(mia, "moderation.end_tournament", "{'id':%d}", id);
    await_update(ana, "{'state':'finished','called_off':true,'name':'Tournament'}");
    assert_fits(call(ana, "battle.get", "{}"), "{'ending':'void'}");
    assert_contains(admin(server, "audit").text, "Dropped Bo from the tournament Cup.");
}

SERVER_TEST(one_whose_rows_are_damaged_is_passed_over_and_kept) {
    Outsider *ana = join(server, "Ana");
    int ids[] = {hold(ana, "'system':'swiss','fill':true"), hold(ana, "'system':'swiss','fill':true")};
    for (int i = 0; i < COUNT_OF(ids); i++) {
        call(ana, "tournament.join", "{'id':%d,'rest_s':30}", ids[i]);
        call(ana, "tournament.start", "{'id':%d}", ids[i]);
    }
    test_server_stop(server);
    Path database = path_join(server->data.text, DATABASE_FILE);
    run_sql_on(database.text,
               "UPDATE tournament_entries SET seed = 999 WHERE id = (SELECT max(id) FROM tournament_entries)");
    test_server_start(server, NULL);
    ana = rejoin(server, ana);
    assert_refused("not_found", ana, "tournament.get", "{'id':%d}", ids[1]);
    call(ana, "tournament.leave", "{'id':%d}", ids[0]);
    assert_fits(get(ana, ids[0]), "{'state':'finished','called_off':true}");
    test_server_stop(server);
    assert_contains(run_sql_on(database.text, "SELECT count(*) FROM tournaments").text, "2");
}

RUN_TESTS(cmocka_unit_test(a_best_of_three_outlasts_kill_9_and_its_winner_has_a_trophy),
          cmocka_unit_test(bad_terms_are_refused_with_their_cause),
          cmocka_unit_test(only_the_invited_see_one_by_invitation_and_moderators_can_end_it),
          cmocka_unit_test(one_whose_rows_are_damaged_is_passed_over_and_kept))
