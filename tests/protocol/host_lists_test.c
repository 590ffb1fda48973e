// What the host can see and undo: lists, JSON, help, gifts for everyone, and all of it with the server stopped.
#include "common/base/text.h"
#include "tests/harness/upkeep.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define ROWS(count) "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < " #count ") "

// Every line of a list, however long. `search` may be NULL.
static json_t *list(const TestServer *server, const char *command, const char *search) {
    int out = capture_open();
    Launch launch = {ARGS(SERVER_PROGRAM, "admin", "--data", server->data.text, "--json", command, search), out,
                     STDERR_FILENO, false};
    assert_int_equal(process_wait(process_start(launch)), 0);
    FILE *file = fdopen(out, "r");
    json_t *entries = json_keep(json_array());
    char *line = NULL;
    size_t size = 0;
    assert_int_equal(fseek(file, 0, SEEK_SET), 0);
    while (getline(&line, &size, file) > 0) {
        assert_int_equal(json_array_append_new(entries, json_loads(line, 0, NULL)), 0);
    }
    free(line);
    assert_int_equal(fclose(file), 0);
    return entries;
}

static json_t *answer(Captured printed) {
    json_t *object = json_loads(printed.text, 0, NULL);
    assert_non_null(object);
    return json_keep(object);
}

static void run_sql(const TestServer *server, const char *sql) {
    run_sql_on(path_join(server->data.text, "lanternwild.db").text, sql);
}

SERVER_TEST(accounts_bans_and_mutes_are_listed_and_searched) {
    join(server, "Zoë");
    hang_up(join(server, "Ned"));
    sign_up(server, "Bo");
    admin(server, "ban Ned 2d said \"no\" \\ twice");
    admin(server, "mute Bo");
    admin(server, "ban 203.0.113.9/24 flooding");
    admin(server, "role Zoë moderator");
    assert_fits(list(server, "accounts", NULL),
                "[{'name':'Zoë','online':true,'role':'moderator','banned':false,'unix_user':null},"
                "{'name':'Ned','online':false,'banned':true,'muted':false},{'name':'Bo','muted':true}]");
    assert_fits(list(server, "accounts", "ZOE"), "[{'name':'Zoë'}]");
    assert_fits(list(server, "accounts", "nn"), "[]");
    json_t *bans = list(server, "bans", NULL);
    assert_fits(bans, "[{'kind':'account','name':'Ned','until_s':'*'},"
                      "{'kind':'address','name':'203.0.113.0/24','until_s':null,'reason':'flooding'}]");
    assert_string_equal(text_at(bans, "0.reason"), "said \"no\" \\ twice");
    assert_fits(list(server, "bans", "FLOOD"), "[{'kind':'address'}]");
    assert_fits(list(server, "mutes", NULL), "[{'name':'Bo','reason':null}]");
    assert_fits(list(server, "who", "bo"), "[{'name':'Bo','address':'127.0.0.1','activity':'new','muted':true}]");
    assert_contains(admin(server, "bans").text, "address  203.0.113.0/24        for good: flooding\n");
    assert_contains(admin(server, "accounts ned").text, ", banned\n");

    restart_after(server, "UPDATE address_bans SET until_s = 5");
    admin(server, "unban Ned");
    assert_fits(list(server, "bans", NULL), "[]");
}

SERVER_TEST(a_long_list_comes_whole_and_in_order) {
    enum { DEEDS = 1000 };
    test_server_stop(server);
    // Many share a second, ids run against time, and the lines are long enough to fill a page before its rows do.
    run_sql(server, ROWS(1000) "INSERT INTO audit (id, at_s, unix_user, deed) SELECT (i + 299) % 1000 + 5000,"
                               " unixepoch() - 100 + (i > 700), 7, printf('deed %d %.480c', i, '\\') FROM n;" //
            ROWS(450) "INSERT INTO accounts (id, name, name_key, password_hash, created_s, logins)"
                      " SELECT i + 5000, 'p' || i, 'p' || i, '', 1, x'90' FROM n");
    for (int is_running = 0; is_running <= 1; is_running++) {
        json_t *audit = list(server, "audit", NULL);
        assert_int_equal(json_array_size(audit), DEEDS);
        for (int i = 0; i < DEEDS; i++) {
            assert_int_equal(strtol(text_at(json_array_get(audit, (size_t)i), "action") + strlen("deed"), NULL, 10),
                             i + 1);
        }
        assert_fits(list(server, "audit", "deed 999"), "[{'uid':7}]");
        assert_int_equal(json_array_size(list(server, "accounts", NULL)), 450);
        assert_fits(list(server, "accounts", "p449"), "[{'id':5449}]");
        if (!is_running) {
            test_server_start(server, NULL);
        }
    }
    restart_after(server, "UPDATE accounts SET logins = x'c1' WHERE id = 5007");
    Finished damaged = admin_try(server, "accounts p44");
    assert_int_equal(damaged.status, 1);
    assert_contains(damaged.out.text, "p449");
    assert_contains(damaged.err.text, "Damaged rows are missing");
}

SERVER_TEST(reports_are_searched_by_their_evidence) {
    Outsider *ana = join(server, "Ana");
    call(join(server, "Bo"), "chat.say", "{'text':'an insult'}");
    call(ana, "player.report", "{'name':'Bo','reason':'rude'}");
    assert_fits(list(server, "reports", "INSULT"), "[{'reporter':'Ana','accused':'Bo','lines':['an insult']}]");
    assert_fits(list(server, "reports", "kindness"), "[]");
}

static void expect_code(const TestServer *server, const char *code, const char *name, bool works) {
    json_t *params = json_of("{'name':'%s','password':'" TEST_PASSWORD "','invitation':'%s'}", name, code);
    Outsider *stranger = greet(server);
    assert_int_equal(json_at(await_reply(stranger, send_call(stranger, "account.register", params)), "3.token") != NULL,
                     works);
}

FOLDER_TEST(an_invitation_is_revoked_by_its_code_or_its_label) {
    test_server_start(server, ARGS("--set", "accounts.registration=invite"));
    const char *first = last_word(admin(server, "invite 3 1d"));
    const char *second = text_at(answer(admin(server, "invite 1 2d --json")), "code");
    const char *third = last_word(admin(server, "invite 5 3d"));
    expect_code(server, first, "Ana", true);
    json_t *open = list(server, "invitations", NULL);
    assert_fits(open, "[{'uses_left':2},{'uses_left':1},{'uses_left':5}]");
    expect_code(server, text_at(open, "0.label"), "Bo", false);

    assert_contains(admin(server, "revoke %s", first).text, text_at(open, "0.label"));
    admin(server, "revoke %s", text_at(open, "1.label"));
    expect_failure(admin_try(server, "revoke %s", first), "No open invitation");
    test_server_crash_and_restart(server);
    expect_code(server, first, "Bo", false);
    expect_code(server, second, "Bo", false);
    expect_code(server, third, "Bo", true);
    admin(server, "revoke ALL");
    expect_code(server, third, "Cy", false);
    assert_lacks(admin(server, "audit").text, first);
    assert_int_equal(json_array_size(list(server, "audit", text_at(open, "0.label"))), 2);
}

FOLDER_TEST(the_start_and_the_status_say_who_may_register) {
    test_server_start(server, ARGS("--set", "accounts.registration=invite"));
    assert_contains(test_server_read_line(server).text, "players join: ");
    assert_contains(test_server_read_line(server).text, "who may register: anyone with an invitation code");
    assert_contains(admin(server, "status").text, "registration: invite\nwho_may_register: anyone with an invitation");
    assert_fits(answer(admin(server, "status --json")), "{'registration':'invite','online':0,'storage_ok':true}");
}

SERVER_TEST(a_stopped_game_takes_the_same_commands) {
    join(server, "Ana");
    join(server, "Bo");
    test_server_kill(server);
    admin(server, "ban Bo 1d offline");
    admin(server, "rename Ana Anna");
    admin(server, "give Anna creature thatchet 9");
    const char *password = text_at(answer(admin(server, "--json reset-password Anna")), "password");
    expect_failure(admin_try(server, "ban Nobody"), "no account called Nobody");
    expect_failure(admin_try(server, "kick Anna"), "No server is running");
    assert_fits(list(server, "audit", "offline"), "[{'uid':%d}]", (int)geteuid());

    test_server_start(server, NULL);
    assert_refused("banned", greet(server), "account.login", "{'name':'Bo','password':'" TEST_PASSWORD "'}");
    Outsider *anna = greet(server);
    call(anna, "account.login", "{'name':'Anna','password':'%s'}", password);
    assert_fits(call(anna, "trainer.get", "{}"), "{'companions':['*',{'name':'Thatchet','level':9}]}");
}

SERVER_TEST(a_stopped_game_loses_nothing_to_its_age_and_no_fight_to_its_clock) {
    Outsider *ana = join(server, "Ana");
    json_t *fight = begin_battle(ana, join(server, "Bo"));
    admin(server, "announce long ago");
    test_server_kill(server);
    run_sql(server, "UPDATE audit SET at_s = 5");
    admin(server, "mute Bo");
    assert_contains(admin(server, "audit").text, "long ago");
    test_server_start(server, NULL);
    assert_fits(call(rejoin(server, ana), "battle.get", "{}"), "{'id':%d,'result':null}", number_at(fight, "id"));
}

SERVER_TEST(deleting_an_account_ends_its_fight_and_its_logins) {
    Outsider *ali = join(server, "Ali");
    Outsider *bo = join(server, "Bo");
    Outsider *cy = join(server, "Cy");
    begin_battle(ali, bo);
    expect_failure(admin_try(server, "delete All"), "Did you mean Ali?");
    admin(server, "delete ali");
    assert_contains(text_at(await_farewell(ali), "message"), "deleted your account");
    assert_fits(call(bo, "battle.get", "{}"), "{'result':'won'}");
    admin(server, "encounter Cy kilnip 3");
    test_server_kill(server);
    admin(server, "delete Cy");
    expect_failure(admin_try(server, "delete Cy"), "no account called Cy");
    assert_contains(test_server_command(server, "check", NULL).out.text, "The game is whole.");
    test_server_start(server, NULL);
    assert_fits(list(server, "accounts", NULL), "[{'name':'Bo'}]");
    assert_refused("bad_login", greet(server), "account.resume", "{'token':'%s'}", cy->token);
    assert_fits(call(rejoin(server, bo), "trainer.get", "{}"), "{'record':{'battles_won':1}}");
}

FOLDER_TEST(a_command_makes_no_game_and_upgrades_none) {
    expect_failure(admin_try(server, "accounts"), "no game there");
    assert_int_equal(access(server->data.text, F_OK), -1);
    test_server_start(server, NULL);
    test_server_stop(server);
    run_sql(server, "PRAGMA user_version = 5");
    expect_failure(admin_try(server, "accounts"), "Start the server once");
}

SERVER_TEST(commands_take_turns_with_a_stopped_game) {
    enum { HOSTS = 4 };
    pid_t pids[HOSTS];
    int out = capture_open();
    test_server_stop(server);
    for (int i = 0; i < HOSTS; i++) {
        pids[i] = process_start(
            (Launch){ARGS(SERVER_PROGRAM, "admin", "--data", server->data.text, "invite"), out, STDERR_FILENO, false});
    }
    for (int i = 0; i < HOSTS; i++) {
        assert_int_equal(process_wait(pids[i]), 0);
    }
    close(out);
    assert_int_equal(json_array_size(list(server, "invitations", NULL)), HOSTS);
}

SERVER_TEST(gifts_and_encounters_reach_everyone_online) {
    Outsider *ana = join(server, "Ana");
    Outsider *bo = join(server, "Bo");
    Outsider *away = join(server, "Cy");
    sign_up(server, "Di");
    admin(server, "kick Cy");
    assert_contains(admin(server, "give --everyone creature EWERLING 7").text, "Ewerling to everyone online: 2 in all");
    admin(server, "give --everyone levels 2");
    admin(server, "give --everyone lantern Star");
    assert_fits(call(bo, "trainer.get", "{}"), "{'level':3,'companions':['*',{'name':'Ewerling','level':7}]}");
    assert_int_equal(json_array_size(json_at(call(bo, "trainer.get", "{}"), "lanterns")), 8);
    assert_lacks(json_text(json_at(call(bo, "trainer.get", "{}"), "lanterns")), "plain");

    admin(server, "encounter Ana kilnip 3");
    assert_contains(admin(server, "encounter --everyone Thatchet 4").text, "1 of the 2 online. Ana is already in");
    assert_fits(call(ana, "battle.get", "{}"), "{'foe':{'name':'Kilnip','level':3}}");
    assert_fits(call(bo, "battle.get", "{}"), "{'foe':{'name':'Thatchet','level':4}}");
    expect_failure(admin_try(server, "encounter --everyone monster WICK-RAT"), "Nobody online can");
    assert_fits(call(rejoin(server, away), "trainer.get", "{}"), "{'level':1,'owned':1}");
    expect_failure(admin_try(server, "give Cy creature kilnpi 5"), "Did you mean Kilnip?");
}

static void expect_bad_usage(Finished finished, const char *cause) {
    assert_int_equal(finished.status, 2);
    assert_contains(finished.err.text, cause);
}

FOLDER_TEST(help_explains_each_command_within_80_columns) {
    Captured all = admin(server, "help");
    Captured lines = all;
    Captured completion = file_text(TESTS_FOLDER "/../server/packaging/completion/lanternwild-server.bash");
    int count = 0;
    char *rest = NULL;
    for (char *line = strtok_r(lines.text, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
        assert_in_range(strlen(line), 1, 80);
        if (strspn(line, " ") == 2) {
            line[2 + strcspn(line + 2, " ")] = '\0';
            assert_contains(admin(server, "help %s", line + 2).text, "Use it to ");
            assert_contains(completion.text, line + 2);
            count++;
        }
    }
    assert_true(count > 25);
    assert_contains(admin(server, "help BAN").text, "203.0.113.0/24");
    expect_bad_usage(admin_try(server, "help bam"), "Did you mean ban?");
    expect_bad_usage(admin_try(server, "rename Ana"), "admin help rename");
    expect_bad_usage(admin_try(server, "rename Ana Lee Anna"), "in quotes");
    expect_bad_usage(admin_try(server, "give --everyone Ana levels 2"), "admin help give");
    expect_bad_usage(admin_try(server, "ban --everyone"), "ban does not take --everyone");
    expect_bad_usage(test_server_command(server, "check", "--json"), "goes with admin");
}

RUN_TESTS(cmocka_unit_test(accounts_bans_and_mutes_are_listed_and_searched),
          cmocka_unit_test(a_long_list_comes_whole_and_in_order),
          cmocka_unit_test(reports_are_searched_by_their_evidence),
          cmocka_unit_test(an_invitation_is_revoked_by_its_code_or_its_label),
          cmocka_unit_test(the_start_and_the_status_say_who_may_register),
          cmocka_unit_test(a_stopped_game_takes_the_same_commands),
          cmocka_unit_test(a_stopped_game_loses_nothing_to_its_age_and_no_fight_to_its_clock),
          cmocka_unit_test(deleting_an_account_ends_its_fight_and_its_logins),
          cmocka_unit_test(a_command_makes_no_game_and_upgrades_none),
          cmocka_unit_test(commands_take_turns_with_a_stopped_game),
          cmocka_unit_test(gifts_and_encounters_reach_everyone_online),
          cmocka_unit_test(help_explains_each_command_within_80_columns))
