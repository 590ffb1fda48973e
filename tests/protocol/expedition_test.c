// An expedition as another program plays it: by sending back one of `options`, or one of a fight's `choices`.
#include "server/store/sqlite/sqlite_store.h"
#include "tests/harness/play.h"
#include "tests/harness/upkeep.h"

static json_t *take_first(Outsider *player, json_t *run) {
    return call(player, "expedition.choose", "{'option':%s}", json_text(json_at(run, "options.0")));
}

// The server's own clock is in use, so nothing here depends on which day it is.
SERVER_TEST(a_run_survives_a_crash_changes_nothing_and_is_scored_once) {
    Outsider *ana = join(server, "Ana");
    json_t *trainer = call(ana, "trainer.get", "{}");
    assert_fits(call(ana, "expedition.get", "{}"), "{'stage':0,'score':0,'options':[],'result':null,'seed':null}");
    assert_refused("not_found", ana, "expedition.choose", "{'option':{'action':'pick'}}");
    assert_refused("bad_params", ana, "expedition.start", "{'seed':'../etc'}");
    assert_refused("not_allowed", ana, "expedition.start", "{'seed':'9999-01-01'}");
    json_t *run = call(ana, "expedition.start", "{}");
    const char *day = text_at(run, "day");
    assert_fits(run, "{'stage':0,'scored':true,'seed':'%s','options':[{'action':'pick'},'*','*']}", day);
    assert_refused("not_allowed", ana, "expedition.start", "{'endless':true}");
    assert_refused("illegal_choice", ana, "expedition.choose", "{'option':{'action':'go'}}");
    take_first(ana, run);
    assert_refused("stale_turn", ana, "expedition.choose", "{'option':%s}", json_text(json_at(run, "options.1")));
    assert_refused("illegal_choice", ana, "expedition.lead", "{'slot':1}");
    assert_fits(take_first(ana, call(ana, "expedition.lead", "{'slot':0}")), "{'stage':1,'options':[],'result':null}");
    json_t *fight = call(ana, "battle.get", "{}");
    assert_fits(fight, "{'kind':'wild','expedition':true}");

    test_server_crash_and_restart(server);
    ana = rejoin(server, ana);
    assert_same(call(ana, "battle.get", "{}"), fight);
    choose(ana, "{'action':'lantern','lantern':'star'}");
    run = call(ana, "expedition.start", "{}");
    assert_fits(run, "{'stage':1,'score':60,'party':['*','*']}");
    assert_int_equal(count_at(run, "lanterns"), 7);
    assert_refused("not_allowed", ana, "expedition.watch", "{'name':'Ana','day':'%s'}", day);
    assert_fits(call(ana, "expedition.leave", "{}"), "{'result':'abandoned','score':60}");
    assert_same(call(ana, "trainer.get", "{}"), trainer);

    run = call(ana, "expedition.start", "{'seed':'%s'}", day);
    assert_fits(run, "{'scored':null}");
    while (!json_at(run, "result")) {
        if (count_at(take_first(ana, run), "options") == 0) {
            play_out(ana, NULL);
        }
        run = call(ana, "expedition.get", "{}");
    }
    assert_same(call(ana, "trainer.get", "{}"), trainer);
    assert_fits(call(ana, "expedition.board", "{'day':'%s'}", day),
                "{'leaders':[{'name':'Ana','score':60,'stage':1}]}");
    assert_refused("bad_params", ana, "expedition.board", "{'day':'Tuesday'}");
    assert_fits(call(ana, "expedition.watch", "{'name':'ana','day':'%s'}", day), "{'score':60,'party':['*','*']}");
    assert_fits(call(ana, "expedition.replay", "{'name':'Ana','day':'%s','stage':1}", day),
                "{'match':{'first':'Ana','result':'caught'},'turns':['*',{'choices':[]}]}");
    assert_refused("not_found", ana, "expedition.replay", "{'name':'Ana','day':'%s','stage':2}", day);

    call(ana, "account.delete", "{'password':'" TEST_PASSWORD "'}");
    test_server_stop(server);
    assert_string_equal(run_sql_on(path_join(server->data.text, DATABASE_FILE).text,
                                   "SELECT id FROM expeditions UNION SELECT id FROM expedition_days UNION "
                                   "SELECT id FROM expedition_weeks UNION SELECT id FROM expedition_turns")
                            .text,
                        "");
}

RUN_TESTS(cmocka_unit_test(a_run_survives_a_crash_changes_nothing_and_is_scored_once))
