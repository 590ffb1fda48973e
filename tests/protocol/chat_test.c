// Chat, contacts and reports.
#include "proto/messages.h"
#include "server/store/sqlite/sqlite_store.h"
#include "tests/harness/upkeep.h"

SERVER_TEST(each_channel_reaches_whom_it_should) {
    Outsider *everyone[] = {join(server, "Ana"), join(server, "Bo"), join(server, "Cy")};
    Outsider *ana = everyone[0];
    Outsider *cy = everyone[2];
    json_t *home = current_map(cy);
    call(cy, "world.step", "{'direction':'%s'}", walk_up_to(cy, json_at(home, "exits.0")));
    assert_string_not_equal(text_at(current_map(cy), "key"), text_at(home, "key"));

    call(ana, "chat.say", "{'text':'near'}");
    call(ana, "chat.say", "{'text':'all','channel':'server'}");
    call(ana, "chat.say", "{'text':'psst','to':'cy','from':'Bo'}");
    const char *near = "{'from':'Ana','text':'near','channel':'map','to':null}";
    const char *all = "{'from':'Ana','text':'all','channel':'server'}";
    const char *psst = "{'from':'Ana','text':'psst','channel':'private','to':'Cy'}";
    assert_fits(take_named(ana, "chat.message"), "[%s,%s,%s]", near, all, psst);
    assert_fits(take_named(everyone[1], "chat.message"), "[%s,%s]", near, all);
    assert_fits(take_named(cy, "chat.message"), "[%s,%s]", all, psst);
    assert_refused("not_found", ana, "chat.say", "{'text':'hello','to':'Nobody'}");
    assert_refused("bad_params", ana, "chat.say", "{'text':'hello','channel':'private'}");
}

SERVER_TEST(a_line_is_short_plain_text) {
    static const char *const bad[] = {
        "",          "   ",         "a\\u001b[31mb", "a\\nServer: b", "a\\rb",     "a\\bb",
        "a\\u007fb", "a\\u009b2Jb", "a\\u202eb",     "a\\u2066b",     "a\\u2028b",
    };
    Outsider *ana = join(server, "Ana");
    for (int i = 0; i < COUNT_OF(bad); i++) {
        assert_refused("bad_params", ana, "chat.say", "{'text':'%s'}", bad[i]);
    }
    char wide[CHAT_SIZE] = "";
    for (int columns = 0; columns < CHAT_COLUMNS; columns += 2) {
        text_append(wide, sizeof wide, "灯");
    }
    assert_refused("bad_params", ana, "chat.say", "{'text':'%s!'}", wide);
    assert_refused("bad_params", ana, "chat.say", "{'text':'%0201d'}", 0);
    call(ana, "chat.say", "{'text':'%s'}", wide);
    call(ana, "chat.say", "{'text':'%%s %%n'}");
    assert_fits(take_named(ana, "chat.message"), "[{'text':'%s'},{'text':'%%s %%n'}]", wide);
}

SERVER_TEST(nobody_can_take_the_name_of_the_server_or_of_another_player) {
    static const char *const taken[] = {
        "Server",      "[Server]", "• Server", "Server:", "s e r v e r",           "Lanternwild",
        "Lanternwi1d", "tom",      "Töm",      "T om",    "\\u0422\\u041e\\u041c",
    };
    static const char CREDENTIALS[] = "{'name':'%s','password':'" TEST_PASSWORD "'}";
    sign_up(server, "Tom");
    Outsider *stranger = greet(server);
    for (int i = 0; i < COUNT_OF(taken); i++) {
        assert_refused("name_taken", stranger, "account.register", CREDENTIALS, taken[i]);
    }
    refused(stranger, "account.register", CREDENTIALS, "To\\u200bm");
    refused(stranger, "account.register", CREDENTIALS, "T\\u043em");
    sign_up(server, "Жанна");
    sign_up(server, "さくら");
}

SERVER_TEST(a_block_stops_chat_challenges_and_offers) {
    Outsider *ana = join(server, "Ana");
    Outsider *bo = join(server, "Bo");
    assert_refused("not_allowed", ana, "player.relate", "{'name':'Ana','relation':'blocked'}");
    call(ana, "player.relate", "{'name':'Bo','relation':'blocked'}");
    test_server_crash_and_restart(server);
    bo = rejoin(server, bo);
    assert_refused("not_allowed", bo, "trade.offer", "{'to':'Ana','give':%d,'want':1}", leader_of(bo));
    ana = rejoin(server, ana);
    assert_fits(call(ana, "player.contacts", "{}"), "{'total':1,'players':[{'name':'Bo','relation':'blocked'}]}");
    take_events(ana);
    call(bo, "chat.say", "{'text':'near'}");
    call(bo, "chat.say", "{'text':'all','channel':'server'}");
    assert_refused("not_allowed", bo, "chat.say", "{'text':'psst','to':'Ana'}");
    assert_refused("not_allowed", bo, "challenge.send", "{'to':'Ana'}");
    assert_fits(take_events(ana), "[]");

    call(ana, "player.relate", "{'name':'Bo','relation':'none'}");
    call(bo, "chat.say", "{'text':'sorry','to':'Ana'}");
    assert_fits(take_named(ana, "chat.message"), "[{'text':'sorry'}]");
    assert_fits(call(ana, "player.contacts", "{}"), "{'players':[]}");

    begin_battle(bo, ana);
    forfeit(ana);
    call(ana, "player.relate", "{'name':'Bo','relation':'blocked'}");
    assert_refused("not_allowed", bo, "challenge.rematch", "{}");
}

SERVER_TEST(a_block_ends_the_offers_between_the_two) {
    static const char OFFER[] = "{'to':'%s','give':%d,'want':%d}";
    Outsider *ana = join(server, "Ana");
    Outsider *bo = join(server, "Bo");
    Outsider *cy = join(server, "Cy");
    call(bo, "trade.offer", OFFER, "Ana", leader_of(bo), leader_of(ana));
    call(cy, "trade.offer", OFFER, "Ana", leader_of(cy), leader_of(ana));
    int sent = number_at(call(ana, "trade.offer", OFFER, "Bo", leader_of(ana), leader_of(bo)), "id");
    test_server_crash_and_restart(server);
    ana = rejoin(server, ana);
    call(ana, "player.relate", "{'name':'Cy','relation':'friend'}");
    call(ana, "player.relate", "{'name':'Bo','relation':'blocked'}");
    assert_fits(take_named(ana, "trade.update"), "[{'to':'Bo','state':'withdrawn'},{'from':'Bo','state':'declined'}]");
    assert_fits(call(ana, "trade.list", "{}"), "{'trades':[{'from':'Cy'}]}");
    assert_refused("not_found", rejoin(server, bo), "trade.accept", "{'id':%d}", sent);
}

SERVER_TEST(mutual_friends_hear_of_comings_and_goings) {
    Outsider *ana = join(server, "Ana");
    Outsider *bo = join(server, "Bo");
    Outsider *cy = join(server, "Cy");
    call(ana, "player.relate", "{'name':'Bo','relation':'friend'}");
    call(bo, "player.relate", "{'name':'Ana','relation':'friend'}");
    call(cy, "player.relate", "{'name':'Bo','relation':'friend'}");
    assert_fits(call(ana, "player.online", "{}"),
                "{'total':3,'players':[{'name':'Ana'},{'name':'Bo','activity':'walking','relation':'friend',"
                "'place':'*','rating':1500},{'name':'Cy','relation':null}]}");
    assert_fits(call(ana, "player.online", "{'offset':2}"), "{'total':3,'players':[{'name':'Cy'}]}");
    take_events(ana);
    hang_up(bo);
    assert_fits(await_event(ana, "friend.update"), "{'name':'Bo','activity':'offline'}");
    assert_fits(call(ana, "player.contacts", "{}"), "{'players':[{'name':'Bo','activity':'offline','place':null}]}");
    assert_refused("not_found", ana, "chat.say", "{'text':'hello','to':'Bo'}");
    rejoin(server, bo);
    assert_fits(await_event(ana, "friend.update"), "{'name':'Bo','activity':'walking'}");
    assert_fits(take_named(cy, "friend.update"), "[]");
}

SERVER_TEST(a_report_keeps_what_the_reporter_heard) {
    enum { DAILY_MAX = 10 };
    Outsider *ana = join(server, "Ana");
    Outsider *bo = join(server, "Bo");
    join(server, "Cy");
    call(bo, "chat.say", "{'text':'an insult'}");
    call(bo, "chat.say", "{'text':'a secret','to':'Cy'}");
    assert_refused("not_allowed", ana, "player.report", "{'name':'Ana','reason':'rude'}");
    assert_refused("bad_params", ana, "player.report", "{'name':'Bo','reason':'\\u001b[2J'}");
    for (int i = 0; i < DAILY_MAX; i++) {
        call(ana, "player.report", "{'name':'Bo','reason':'rude %d'}", i);
    }
    test_server_kill(server);
    test_server_start(server, ARGS("--set", "limits.enabled=true"));
    refused(rejoin(server, ana), "player.report", "{'name':'Bo','reason':'one too many'}");
    test_server_stop(server);

    Captured rows = run_sql_on(path_join(server->data.text, DATABASE_FILE).text, "SELECT * FROM reports");
    assert_contains(rows.text, "rude 9");
    assert_contains(rows.text, "an insult");
    assert_lacks(rows.text, "a secret");
    assert_lacks(rows.text, "one too many");
}

RUN_TESTS(cmocka_unit_test(each_channel_reaches_whom_it_should), cmocka_unit_test(a_line_is_short_plain_text),
          cmocka_unit_test(nobody_can_take_the_name_of_the_server_or_of_another_player),
          cmocka_unit_test(a_block_stops_chat_challenges_and_offers),
          cmocka_unit_test(a_block_ends_the_offers_between_the_two),
          cmocka_unit_test(mutual_friends_hear_of_comings_and_goings),
          cmocka_unit_test(a_report_keeps_what_the_reporter_heard))
