// Keeping order: the admin commands, their audit lines, and how long records are kept.
#include "tests/harness/upkeep.h"

#include <string.h>

#define LOGIN_AS(name) "account.login", "{'name':'" name "','password':'" TEST_PASSWORD "'}"

// One line of the audit log holds both.
static void expect_audited(const TestServer *server, const char *deed, const char *detail) {
    Captured audit = admin(server, "audit");
    Captured lines = audit;
    char *rest = NULL;
    for (char *line = strtok_r(lines.text, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
        if (strcasestr(line, deed) && strstr(line, detail)) {
            return;
        }
    }
    fail_msg("No line holds '%s' and '%s':\n%s", deed, detail, audit.text);
}

SERVER_TEST(who_lists_players_and_a_kick_ends_only_the_connection) {
    Outsider *ana = join(server, "Ana");
    join(server, "Bo");
    Captured who = admin(server, "who");
    assert_contains(who.text, "Ana");
    assert_contains(who.text, "127.0.0.1");
    admin(server, "kick ana time for bed");
    json_t *farewell = await_farewell(ana);
    assert_fits(farewell, "{'reason':'kicked'}");
    assert_contains(text_at(farewell, "message"), "time for bed");
    assert_lacks(admin(server, "who").text, "Ana");
    expect_failure(admin_try(server, "kick Nobody"), "Nobody");
    test_server_crash_and_restart(server);
    expect_audited(server, "kick", "Ana");
    assert_lacks(admin(server, "audit").text, "Nobody");
    rejoin(server, ana);
}

SERVER_TEST(a_mute_stops_every_channel_until_it_is_lifted) {
    Outsider *ana = join(server, "Ana");
    admin(server, "mute Ana 12h shouting");
    assert_refused("muted", ana, "chat.say", "{'text':'near'}");
    test_server_crash_and_restart(server);
    ana = rejoin(server, ana);
    Outsider *bo = join(server, "Bo");
    assert_refused("muted", ana, "chat.say", "{'text':'all','channel':'server'}");
    assert_refused("muted", ana, "chat.say", "{'text':'psst','to':'Bo'}");
    step_aside(ana);
    assert_fits(take_named(bo, "chat.message"), "[]");
    admin(server, "unmute Ana");
    test_server_crash_and_restart(server);
    call(rejoin(server, ana), "chat.say", "{'text':'sorry'}");
    expect_audited(server, "mute", "shouting");
    expect_audited(server, "unmute", "Ana");
}

SERVER_TEST(a_ban_keeps_out_password_and_token_until_it_is_lifted) {
    Outsider *ana = join(server, "Ana");
    Outsider *bo = join(server, "Bo");
    admin(server, "ban Ana 7d cheating");
    assert_fits(await_farewell(ana), "{'reason':'banned'}");
    test_server_crash_and_restart(server);
    admin(server, "ban Bo");
    test_server_crash_and_restart(server);
    assert_refused("banned", greet(server), LOGIN_AS("Ana"));
    assert_refused("banned", greet(server), "account.resume", "{'token':'%s'}", ana->token);
    assert_refused("banned", greet(server), "account.resume", "{'token':'%s'}", bo->token);
    assert_refused("bad_login", greet(server), "account.login", "{'name':'Ana','password':'a guess'}");
    admin(server, "unban Ana");
    test_server_crash_and_restart(server);
    log_in(server, "Ana");
    assert_refused("banned", greet(server), LOGIN_AS("Bo"));
    expect_audited(server, "ban", "cheating");
    expect_audited(server, "unban", "Ana");
}

SERVER_TEST(a_ban_holds_for_a_unix_user) {
    call(greet_locally(server), "account.local", "{'name':'Ana'}");
    admin(server, "ban Ana");
    assert_refused("banned", greet_locally(server), "account.local", "{'name':'Ana'}");
}

SERVER_TEST(a_banned_address_is_closed_at_once) {
    Outsider *ana = join(server, "Ana");
    admin(server, "ban 127.0.0.1 flooding");
    assert_fits(await_farewell(ana), "{'reason':'banned'}");
    test_server_crash_and_restart(server);
    assert_fits(await_farewell(connect_tcp(server)), "{'reason':'banned'}");
    greet_locally(server);
    admin(server, "unban 127.0.0.1");
    test_server_crash_and_restart(server);
    rejoin(server, ana);
    expect_audited(server, "banned", "127.0.0.1: flooding");
    expect_audited(server, "unban", "127.0.0.1");
}

SERVER_TEST(an_announcement_reaches_players_as_plain_text) {
    Outsider *ana = join(server, "Ana");
    admin(server, "announce Back in five minutes");
    json_t *notice = await_event(ana, "server.notice");
    assert_fits(notice, "{'kind':'announcement'}");
    assert_contains(text_at(notice, "message"), "Back in five minutes");
    assert_int_equal(admin_try(server, "announce one\nforged\x1b[2J").status, 1);
    assert_int_equal(admin_try(server, "kick Ana one\nforged\x1b[2J").status, 1);
    assert_fits(take_named(ana, "server.notice"), "[]");
    test_server_crash_and_restart(server);
    expect_audited(server, "announce", "Back in five minutes");
}

SERVER_TEST(a_reset_ends_every_login_and_no_secret_is_recorded) {
    Outsider *ana = join(server, "Ana");
    const char *code = last_word(admin(server, "invite"));
    const char *password = last_word(admin(server, "reset-password Ana"));
    await_farewell(ana);
    test_server_crash_and_restart(server);
    assert_refused("bad_login", greet(server), LOGIN_AS("Ana"));
    assert_refused("bad_login", greet(server), "account.resume", "{'token':'%s'}", ana->token);
    json_t *session = call(greet(server), "account.login", "{'name':'Ana','password':'%s'}", password);
    assert_refused("bad_login", greet(server), "account.login", "{'name':'" TEST_PASSWORD "','password':'Ana'}");
    expect_audited(server, "password", "Ana");
    expect_audited(server, "invit", "");

    const char *secrets[] = {code, password, TEST_PASSWORD, ana->token, text_at(session, "token")};
    for (int i = 0; i < COUNT_OF(secrets); i++) {
        assert_lacks(admin(server, "audit").text, secrets[i]);
        assert_lacks(capture_read(server->log).text, secrets[i]);
    }
    test_server_kill(server);
    assert_false(folder_holds(&server->data, code));
    assert_false(folder_holds(&server->data, password));
}

SERVER_TEST(gifts_encounters_and_reloads_are_audited) {
    join(server, "Ana");
    admin(server, "give Ana creature 4 12");
    admin(server, "encounter Ana 1 9");
    admin(server, "reload");
    test_server_crash_and_restart(server);
    expect_audited(server, "level 12", "Ana");
    expect_audited(server, "level 9", "Ana");
    expect_audited(server, "reload", "");
}

SERVER_TEST(reports_and_audit_lines_are_shown_until_their_days_are_up) {
    Outsider *ana = join(server, "Ana");
    call(join(server, "Bo"), "chat.say", "{'text':'an insult'}");
    call(ana, "player.report", "{'name':'Bo','reason':'rude'}");
    admin(server, "announce first");
    test_server_stop(server);
    test_server_start(server, ARGS("--set", "reports.days=2", "--set", "audit.days=4"));
    restart_after(server, "UPDATE reports SET at_s = at_s - 86400; UPDATE audit SET at_s = at_s - 3 * 86400");
    admin(server, "announce second");
    Captured reports = admin(server, "reports");
    assert_contains(reports.text, "rude");
    assert_contains(reports.text, "an insult");
    expect_audited(server, "announce", "first");

    restart_after(server, "UPDATE reports SET at_s = at_s - 90000; UPDATE audit SET at_s = at_s - 90000");
    admin(server, "announce third");
    assert_lacks(admin(server, "reports").text, "rude");
    assert_lacks(admin(server, "audit").text, "first");
    expect_audited(server, "announce", "second");
}

FOLDER_TEST(the_oldest_replays_go_when_there_are_too_many_turns) {
    enum { FIGHTS = 3 }; // of two frames each
    test_server_start(server, ARGS("--set", "replays.turns=1000"));
    Outsider *ana = join(server, "Ana");
    Outsider *bo = join(server, "Bo");
    for (int i = 0; i < FIGHTS; i++) {
        begin_battle(ana, bo);
        forfeit(bo);
    }
    restart_after(server, "UPDATE tally SET last_frame = 1002");
    admin(server, "announce A change, so that there is a commit");
    ana = rejoin(server, ana);
    assert_refused("not_found", ana, "replay.get", "{'id':1}");
    call(ana, "replay.get", "{'id':2}");
}

RUN_TESTS(cmocka_unit_test(who_lists_players_and_a_kick_ends_only_the_connection),
          cmocka_unit_test(a_mute_stops_every_channel_until_it_is_lifted),
          cmocka_unit_test(a_ban_keeps_out_password_and_token_until_it_is_lifted),
          cmocka_unit_test(a_ban_holds_for_a_unix_user), cmocka_unit_test(a_banned_address_is_closed_at_once),
          cmocka_unit_test(an_announcement_reaches_players_as_plain_text),
          cmocka_unit_test(a_reset_ends_every_login_and_no_secret_is_recorded),
          cmocka_unit_test(gifts_encounters_and_reloads_are_audited),
          cmocka_unit_test(reports_and_audit_lines_are_shown_until_their_days_are_up),
          cmocka_unit_test(the_oldest_replays_go_when_there_are_too_many_turns))
