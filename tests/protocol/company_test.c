// Companies, as a program that follows the protocol's reference would use them.
#include "tests/harness/play.h"

static void add_member(Outsider *inviter, const char *from, Outsider *invited, const char *to) {
    call(inviter, "company.invite", "{'to':'%s'}", to);
    call(invited, "company.accept", "{'from':'%s'}", from);
}

SERVER_TEST(a_company_outlasts_a_crash_and_an_absent_member_can_be_dismissed) {
    Outsider *ana = join(server, "Ana");
    Outsider *di = join(server, "Di");
    add_member(ana, "Ana", join(server, "Bo"), "Bo");
    add_member(ana, "Ana", join(server, "Cy"), "Cy");
    call(ana, "company.invite", "{'to':'Di'}");
    call(di, "company.decline", "{'from':'Ana'}");
    assert_refused("not_found", di, "company.accept", "{'from':'Ana'}");

    test_server_crash_and_restart(server);
    ana = log_in(server, "Ana");
    log_in(server, "Bo");
    assert_fits(call(ana, "company.get", "{}"),
                "{'members':[{'name':'Ana'},{'name':'Bo','activity':'walking'},{'name':'Cy','activity':'offline'}]}");
    assert_refused("not_allowed", ana, "company.dismiss", "{'name':'Bo'}");
    call(ana, "company.dismiss", "{'name':'Cy'}");
    assert_fits(call(log_in(server, "Cy"), "company.get", "{}"), "{'members':[]}");
}

SERVER_TEST(a_member_on_another_map_sees_an_emote_and_can_be_travelled_to) {
    Outsider *ana = join(server, "Ana");
    Outsider *bo = join(server, "Bo");
    add_member(ana, "Ana", bo, "Bo");
    call(bo, "world.step", "{'direction':'%s'}", walk_up_to(bo, json_at(current_map(bo), "exits.0")));
    assert_string_not_equal(text_at(current_map(ana), "key"), text_at(current_map(bo), "key"));
    call(ana, "chat.emote", "{'emote':'wave','channel':'company'}");
    assert_fits(await_event(bo, "chat.message"), "{'from':'Ana','emote':'wave','channel':'company'}");
    call(ana, "company.travel", "{'name':'Bo'}");
    assert_string_equal(text_at(current_map(ana), "key"), text_at(current_map(bo), "key"));
}

FOLDER_TEST(those_who_answer_a_gathering_share_one_fight) {
    add_to_the_village(server,
                       "person: 22 10 | villager | Cellarer\nsays: Mind the imp.\nmonsters: in-turn | smudge-imp\n");
    test_server_start(server, NULL);
    Outsider *ana = join(server, "Ana");
    Outsider *bo = join(server, "Bo");
    Outsider *cy = join(server, "Cy");
    add_member(ana, "Ana", bo, "Bo");
    add_member(ana, "Ana", cy, "Cy");
    call(ana, "company.gather", "{'direction':'east'}");
    assert_fits(await_event(bo, "company.gathering"), "{'open':true,'from':'Ana','host':'Cellarer'}");
    call(bo, "company.answer", "{'join':true}");
    call(cy, "company.answer", "{'join':false}");
    json_t *view = call(bo, "battle.get", "{}");
    assert_true(count_at(view, "choices") > 0);
    assert_fits(call(ana, "battle.get", "{}"), "{'id':%d}", number_at(view, "id"));
    assert_refused("not_found", cy, "battle.get", "{}");
}

RUN_TESTS(cmocka_unit_test(a_company_outlasts_a_crash_and_an_absent_member_can_be_dismissed),
          cmocka_unit_test(a_member_on_another_map_sees_an_emote_and_can_be_travelled_to),
          cmocka_unit_test(those_who_answer_a_gathering_share_one_fight))
