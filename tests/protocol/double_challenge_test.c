// Challenges to double battles: one player against one, and two against two.
#include "tests/harness/play.h"

#define PAIRS "{'to':'Cy','pairs':true}"

typedef struct Four {
    Outsider *ana, *bo, *cy, *di;
} Four;

static void form_company(Outsider *host, const char *host_name, Outsider *guest, const char *guest_name) {
    call(host, "company.invite", "{'to':'%s'}", guest_name);
    call(guest, "company.accept", "{'from':'%s'}", host_name);
}

// Ana with Bo, and Cy with Di.
static Four two_companies(const TestServer *server) {
    Four four = {.ana = join(server, "Ana")};
    four.bo = join(server, "Bo");
    four.cy = join(server, "Cy");
    four.di = join(server, "Di");
    form_company(four.ana, "Ana", four.bo, "Bo");
    form_company(four.cy, "Cy", four.di, "Di");
    return four;
}

static json_t *last_update(Outsider *player) {
    json_t *updates = take_named(player, "challenge.update");
    return json_array_get(updates, json_array_size(updates) - 1);
}

SERVER_TEST(one_player_commands_both_places_and_a_rematch_is_double_too) {
    Outsider *ana = join(server, "Ana");
    Outsider *bo = join(server, "Bo");
    const char *loan = text_at(call(bo, "ladder.parties", "{}"), "parties.0.key");
    assert_refused("not_allowed", ana, "challenge.send", "{'to':'Bo','kind':'duel','is_double':true}");
    call(ana, "challenge.send", "{'to':'Bo','is_double':true,'levelled':true,'borrow':'%s'}", loan);
    assert_fits(await_event(bo, "challenge.update"), "{'state':'open','is_double':true,'partner':null}");
    call(bo, "challenge.accept", "{'from':'Ana','borrow':'%s'}", loan);
    const char *opening = "{'result':null,'you':{'place':1,'level':40},'allies':[{'place':2,'trainer':'Ana'}],"
                          "'other_foes':[{'place':4,'trainer':'Bo'}]}";
    assert_fits(call(ana, "battle.get", "{}"), "%s", opening);
    forfeit(bo);
    call(ana, "challenge.rematch", "{}");
    call(bo, "challenge.rematch", "{}");
    assert_fits(call(ana, "battle.get", "{}"), "%s", opening);
}

SERVER_TEST(a_double_battle_may_have_a_format) {
    Outsider *ana = join(server, "Ana");
    Outsider *bo = join(server, "Bo");
    json_t *dealt = json_find(json_at(call(ana, "ladder.formats", "{}"), "formats"), json_of("{'dealt':true}"));
    call(ana, "challenge.send", "{'to':'Bo','is_double':true,'format':'%s'}", text_at(dealt, "key"));
    call(bo, "challenge.accept", "{'from':'Ana'}");
    assert_fits(play_out(ana, bo), "{'result':'*','allies':[{'place':2}]}");
}

SERVER_TEST(all_four_must_agree_and_any_may_ask_for_privacy) {
    Four four = two_companies(server);
    const char *loan = text_at(call(four.bo, "ladder.parties", "{}"), "parties.0.key");
    call(four.ana, "challenge.send", "{'to':'Cy','pairs':true,'levelled':true}");
    assert_fits(last_update(four.di), "{'state':'open','is_double':true,'from':'Ana','partner':'Bo','to':'Cy',"
                                      "'foe_partner':'Di','awaited':['Cy','Bo','Di']}");
    call(four.cy, "challenge.accept", "{'from':'Ana'}");
    call(four.cy, "challenge.accept", "{'from':'Ana'}");
    assert_fits(take_named(four.di, "challenge.update"), "[{'state':'open','awaited':['Bo','Di']}]");
    call(four.di, "challenge.accept", "{'from':'Ana','is_private':true}");
    assert_refused("not_found", four.ana, "battle.get", "{}");
    assert_refused("not_found", four.ana, "challenge.accept", "{'from':'Ana'}");
    call(four.bo, "challenge.accept", "{'from':'Ana','borrow':'%s'}", loan);
    assert_fits(call(four.di, "battle.get", "{}"),
                "{'you':{'place':4,'trainer':'Di','level':40,'size':2},'allies':[{'trainer':'Cy'}],"
                "'foe':{'trainer':'Ana','size':3},'other_foes':[{'trainer':'Bo','level':40}]}");
    assert_fits(call(join(server, "Ed"), "watch.list", "{}"), "{'fights':[]}");
}

SERVER_TEST(four_fight_again_once_all_have_asked) {
    Four four = two_companies(server);
    Outsider *all[] = {four.di, four.ana, four.bo, four.cy};
    call(four.ana, "challenge.send", PAIRS);
    call(four.bo, "challenge.accept", "{'from':'Ana'}");
    call(four.cy, "challenge.accept", "{'from':'Ana'}");
    call(four.di, "challenge.accept", "{'from':'Ana'}");
    for (int i = 0; json_fits(call(four.ana, "battle.get", "{}"), json_of("{'result':null}")); i++) {
        if (json_array_size(json_at(call(all[i % 4], "battle.get", "{}"), "choices")) > 0) {
            choose(all[i % 4], ATTACK);
        }
    }
    for (int i = 0; i < 4; i++) {
        assert_fits(call(four.bo, "battle.get", "{}"), "{'result':'*','rematch':true}");
        call(all[i], "challenge.rematch", "{}");
    }
    assert_fits(call(four.bo, "battle.get", "{}"),
                "{'result':null,'allies':[{'trainer':'Ana'}],'foe':{'trainer':'Di'}}");
}

SERVER_TEST(partners_come_from_each_company) {
    Four four = two_companies(server);
    Outsider *ed = join(server, "Ed");
    assert_refused("not_allowed", ed, "challenge.send", PAIRS);
    assert_refused("not_allowed", four.ana, "challenge.send", "{'to':'Ed','pairs':true}");
    assert_refused("not_allowed", four.ana, "challenge.send", "{'to':'Cy','partner':'Ed'}");
    assert_refused("not_allowed", four.ana, "challenge.send", "{'to':'Cy','foe_partner':'Ed'}");
    assert_refused("not_allowed", four.ana, "challenge.send", "{'to':'Bo','partner':'Bo'}");
    assert_refused("not_found", four.ana, "challenge.send", "{'to':'Cy','partner':'Nobody'}");
    assert_refused("not_allowed", four.ana, "challenge.send", "{'to':'Cy','pairs':true,'team':[1]}");
    form_company(four.cy, "Cy", ed, "Ed");
    assert_refused("not_allowed", four.ana, "challenge.send", PAIRS);
    call(four.ana, "challenge.send", "{'to':'Cy','foe_partner':' ED '}");
    assert_fits(last_update(ed), "{'partner':'Bo','foe_partner':'Ed'}");
    assert_refused("not_found", four.di, "challenge.accept", "{'from':'Ana'}");
    call(ed, "company.leave", "{}");
    assert_refused("not_allowed", four.cy, "challenge.accept", "{'from':'Ana'}");
}

SERVER_TEST(any_of_the_four_can_end_it) {
    Four four = two_companies(server);
    call(four.ana, "challenge.send", PAIRS);
    call(four.bo, "challenge.accept", "{'from':'Ana'}");
    call(four.bo, "battle.rival", "{}");
    assert_fits(last_update(four.di), "{'state':'lapsed'}");
    assert_refused("in_fight", four.ana, "challenge.send", PAIRS);
    forfeit(four.bo);
    call(four.cy, "challenge.send", "{'to':'Ana','pairs':true}");
    call(four.bo, "challenge.decline", "{'from':'Cy'}");
    assert_fits(last_update(four.di), "{'state':'declined','declined_by':'Bo'}");
    call(four.di, "challenge.send", "{'to':'Ana','pairs':true}");
    take_events(four.cy);
    hang_up(four.bo);
    assert_fits(await_event(four.cy, "challenge.update"), "{'from':'Di','state':'lapsed'}");
}

SERVER_TEST(a_block_between_the_two_partners_holds) {
    Four four = two_companies(server);
    call(four.ana, "challenge.send", PAIRS);
    call(four.di, "player.relate", "{'name':'Bo','relation':'blocked'}");
    assert_fits(last_update(four.ana), "{'state':'declined'}");
    assert_refused("not_allowed", four.ana, "challenge.send", PAIRS);
    assert_refused("not_allowed", four.bo, "challenge.send", PAIRS);
    assert_fits(take_named(four.ana, "challenge.update"), "[]");
}

RUN_TESTS(cmocka_unit_test(one_player_commands_both_places_and_a_rematch_is_double_too),
          cmocka_unit_test(a_double_battle_may_have_a_format),
          cmocka_unit_test(all_four_must_agree_and_any_may_ask_for_privacy),
          cmocka_unit_test(four_fight_again_once_all_have_asked), cmocka_unit_test(partners_come_from_each_company),
          cmocka_unit_test(any_of_the_four_can_end_it), cmocka_unit_test(a_block_between_the_two_partners_holds))
