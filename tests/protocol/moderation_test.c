// Moderators, and the evidence in reports.
#include "tests/harness/upkeep.h"

static Outsider *join_as_moderator(const TestServer *server, const char *name) {
    Outsider *moderator = join(server, name);
    admin(server, "role %s moderator", name);
    return moderator;
}

static const char *const sanctions[] = {"moderation.warn", "moderation.mute",  "moderation.unmute", "moderation.kick",
                                        "moderation.ban",  "moderation.unban", "moderation.rename"};

static void expect_no_power_over(Outsider *actor, const char *name) {
    for (int i = 0; i < COUNT_OF(sanctions); i++) {
        assert_refused("not_allowed", actor, sanctions[i], "{'name':'%s','reason':'no','new_name':'Zed'}", name);
    }
}

SERVER_TEST(the_role_is_the_hosts_to_give_and_ends_at_once) {
    Outsider *mia = join(server, "Mia");
    Outsider *bo = join(server, "Bo");
    expect_no_power_over(mia, "Bo");
    assert_refused("unknown_method", mia, "admin.role", "{'name':'Mia','role':'moderator'}");
    assert_contains(admin_try(server, "role Mia king").err.text, "player or moderator");
    take_events(mia);
    assert_contains(admin(server, "role mia Moderator").text, "Made Mia a moderator.");
    assert_fits(await_event(mia, "trainer.update"), "{'role':'moderator'}");

    test_server_crash_and_restart(server);
    mia = rejoin(server, mia);
    bo = rejoin(server, bo);
    call(mia, "chat.say", "{'text':'Evening.'}");
    call(bo, "chat.say", "{'text':'Me too.','role':'moderator'}");
    assert_fits(take_named(bo, "chat.message"), "[{'from':'Mia','role':'moderator'},{'from':'Bo','role':null}]");
    assert_fits(call(bo, "player.online", "{}"), "{'players':[{'role':'moderator'},{'role':null}]}");
    assert_fits(call(bo, "player.profile", "{'name':'Mia'}"), "{'player':{'role':'moderator'}}");

    admin(server, "role Mia player");
    expect_no_power_over(mia, "Bo");
    assert_refused("not_allowed", mia, "moderation.reports", "{}");
    assert_refused("not_allowed", mia, "moderation.report", "{'id':1}");
    assert_refused("not_allowed", mia, "moderation.close", "{'id':1}");
}

SERVER_TEST(moderators_cannot_act_on_each_other_or_on_addresses) {
    Outsider *mia = join_as_moderator(server, "Mia");
    Outsider *max = join_as_moderator(server, "Max");
    Outsider *bo = join(server, "Bo");
    call(bo, "player.report", "{'name':'Max','reason':'unfair'}");
    assert_fits(take_named(mia, "moderation.update"), "[]");
    assert_fits(call(max, "moderation.reports", "{}"), "{'reports':[]}");
    assert_contains(admin(server, "reports").text, "Bo reported Max: unfair");
    hang_up(max);
    expect_no_power_over(mia, "Max");
    expect_no_power_over(mia, "Mia");
    assert_refused("not_found", mia, "moderation.ban", "{'name':'127.0.0.1'}");
    assert_refused("not_found", mia, "moderation.kick", "{'name':'B0'}");
}

SERVER_TEST(each_sanction_works_and_is_audited_with_who_did_it) {
    Outsider *mia = join_as_moderator(server, "Mia");
    Outsider *bo = join(server, "Bo");
    call(mia, "moderation.mute", "{'name':'Bo','duration_s':600,'reason':'shouting'}");
    assert_contains(text_at(refused(bo, "chat.say", "{'text':'HELLO'}"), "message"), "shouting");
    assert_fits(call(mia, "player.profile", "{'name':'Bo'}"), "{'muted':true,'banned':null}");
    assert_fits(call(bo, "player.profile", "{}"), "{'muted':null}");
    call(mia, "moderation.unmute", "{'name':'Bo'}");
    call(bo, "chat.say", "{'text':'hello'}");
    call(mia, "moderation.kick", "{'name':'Bo','reason':'cool off'}");
    assert_fits(await_farewell(bo), "{'reason':'kicked','message':'A moderator has disconnected you: cool off'}");
    bo = rejoin(server, bo);
    call(mia, "moderation.ban", "{'name':'Bo'}");
    assert_fits(await_farewell(bo), "{'reason':'banned'}");
    assert_refused("banned", greet(server), "account.resume", "{'token':'%s'}", bo->token);
    call(mia, "moderation.unban", "{'name':'Bo'}");
    rejoin(server, bo);

    Captured audit = admin(server, "audit");
    static const char *const deeds[] = {"Mia: Muted Bo until", "Mia: Unmuted Bo.", "Mia: Kicked Bo: cool off",
                                        "Mia: Banned Bo.", "Mia: Unbanned Bo."};
    for (int i = 0; i < COUNT_OF(deeds); i++) {
        assert_contains(audit.text, deeds[i]);
    }
}

SERVER_TEST(a_warning_waits_until_it_is_acknowledged) {
    Outsider *mia = join_as_moderator(server, "Mia");
    Outsider *bo = join(server, "Bo");
    call(bo, "player.relate", "{'name':'Mia','relation':'blocked'}");
    call(mia, "moderation.warn", "{'name':'Bo','reason':'Be kind.'}");
    int first = number_at(await_event(bo, "moderation.caution"), "id");
    call(mia, "moderation.acknowledge", "{'id':%d}", first); // which is not hers
    hang_up(bo);
    assert_refused("bad_params", mia, "moderation.warn", "{'name':'Bo','reason':'\\u001b[2J'}");
    call(mia, "moderation.warn", "{'name':'Bo','reason':'Last chance.'}");
    test_server_crash_and_restart(server);
    bo = rejoin(server, bo);
    assert_fits(take_named(bo, "moderation.caution"), "[{'kind':'warning','detail':'Be kind.'},'*']");
    call(bo, "moderation.acknowledge", "{'id':%d}", first);
    test_server_crash_and_restart(server);
    assert_fits(take_named(rejoin(server, bo), "moderation.caution"), "[{'detail':'Last chance.'}]");

    mia = rejoin(server, mia);
    for (int unread = 1; unread < 5; unread++) {
        call(mia, "moderation.warn", "{'name':'Bo','reason':'Again.'}");
    }
    assert_refused("not_allowed", mia, "moderation.warn", "{'name':'Bo','reason':'Again.'}");
}

SERVER_TEST(a_report_is_heard_of_read_and_closed) {
    Outsider *mia = join_as_moderator(server, "Mia");
    Outsider *max = join_as_moderator(server, "Max");
    Outsider *ana = join(server, "Ana");
    Outsider *bo = join(server, "Bo");
    call(bo, "chat.say", "{'text':'aloud'}");
    call(bo, "chat.say", "{'text':'an insult','to':'Ana'}");
    call(bo, "chat.say", "{'text':'a secret','to':'Max'}");
    call(ana, "player.report", "{'name':'Bo','reason':'rude'}");
    int id = number_at(await_event(mia, "moderation.update"), "id");
    assert_fits(take_named(bo, "moderation.update"), "[]");
    call(mia, "moderation.rename", "{'name':'Bo','new_name':'Beau'}");
    assert_fits(call(mia, "moderation.reports", "{}"), "{'reports':[{'id':%d,'reporter':'Ana','accused':'Beau'}]}", id);
    assert_fits(call(mia, "moderation.report", "{'id':%d}", id),
                "{'lines':[{'text':'aloud','is_private':null,'at_s':'*'},{'text':'an insult','is_private':true}]}");

    call(mia, "moderation.close", "{'id':%d,'outcome':'had a word'}", id);
    assert_fits(take_named(max, "moderation.update"), "[{'closed_s':null},{'closed_by':'Mia'}]");
    assert_refused("not_allowed", max, "moderation.close", "{'id':%d}", id);
    assert_fits(call(max, "moderation.reports", "{}"), "{'reports':[]}");
    assert_fits(call(max, "moderation.reports", "{'closed':true}"), "{'reports':[{'outcome':'had a word'}]}");
    assert_int_equal(count_at(call(max, "moderation.report", "{'id':%d}", id), "lines"), 2);
    assert_contains(admin(server, "audit").text, "Mia: Closed the report by Ana about Beau: had a word");

    admin(server, "role Beau moderator");
    assert_refused("not_found", bo, "moderation.report", "{'id':%d}", id);
}

static void flood(Outsider *speaker, int count) {
    for (int i = 0; i < count; i++) {
        call(speaker, "chat.say", "{'text':'line %d of a flood that is meant to bury what came before it'}", i);
    }
    take_events(speaker);
}

SERVER_TEST(evidence_outlasts_other_talk_a_flood_a_logout_and_a_new_name) {
    Outsider *mia = join_as_moderator(server, "Mia");
    Outsider *ana = join(server, "Ana");
    Outsider *bo = join(server, "Bo");
    flood(bo, 300);
    call(bo, "chat.say", "{'text':'an insult','to':'Ana'}");
    flood(bo, 700);
    flood(mia, 600);
    hang_up(bo);
    call(mia, "moderation.rename", "{'name':'Bo','new_name':'Beau'}");
    for (int i = 0; i < 10; i++) { // more than the host's listing has room for
        call(ana, "player.report", "{'name':'Bo','reason':'rude'}");
    }
    int id = number_at(await_event(mia, "moderation.update"), "id");
    assert_non_null(
        json_find(json_at(call(mia, "moderation.report", "{'id':%d}", id), "lines"), json_of("{'text':'an insult'}")));
    assert_contains(json_text(call(connect_unix(server, "admin.sock"), "admin.reports", "{}")), "an insult");
}

RUN_TESTS(cmocka_unit_test(the_role_is_the_hosts_to_give_and_ends_at_once),
          cmocka_unit_test(moderators_cannot_act_on_each_other_or_on_addresses),
          cmocka_unit_test(each_sanction_works_and_is_audited_with_who_did_it),
          cmocka_unit_test(a_warning_waits_until_it_is_acknowledged),
          cmocka_unit_test(a_report_is_heard_of_read_and_closed),
          cmocka_unit_test(evidence_outlasts_other_talk_a_flood_a_logout_and_a_new_name))
