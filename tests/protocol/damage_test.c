// A database that is harmed: in one row, or by being taken from under the server.
#include "server/store/sqlite/sqlite_store.h"
#include "tests/harness/upkeep.h"

#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <sys/inotify.h>
#include <sys/stat.h>
#include <unistd.h>

static void assert_set_aside(TestServer *server, const Outsider *player, const char *name) {
    assert_refused("account_damaged", greet(server), "account.resume", "{'token':'%s'}", player->token);
    assert_refused("account_damaged", greet(server), "account.login", "{'name':'%s','password':'" TEST_PASSWORD "'}",
                   name);
    assert_refused("name_taken", greet(server), "account.register", "{'name':'%s','password':'secret'}", name);
}

SERVER_TEST(a_damaged_row_sets_aside_its_account_alone) {
    static const char *const harms[][3] = {
        {"UPDATE creatures SET level = 900 WHERE id = 1", "UPDATE creatures SET level = 5",
         "row 1 of creatures, 'level'"},
        {"UPDATE creatures SET species = 777 WHERE id = 1", "UPDATE creatures SET species = 1", "unknown species"},
        {"UPDATE trainers SET coins = -1 WHERE id = 1", "UPDATE trainers SET coins = 0", "row 1 of trainers, 'coins'"},
        {"UPDATE accounts SET created_s = -1 WHERE id = 1", "UPDATE accounts SET created_s = 1", "row 1 of accounts"},
        {"UPDATE standings SET duel_won = -1 WHERE id = 1", "UPDATE standings SET duel_won = 0", "row 1 of standings"},
    };
    Outsider *ana = join(server, "Ana");
    Outsider *bo = join(server, "Bo");
    for (int i = 0; i < COUNT_OF(harms); i++) {
        restart_after(server, harms[i][0]);
        assert_set_aside(server, ana, "Ana");
        bo = rejoin(server, bo);
        assert_refused("account_damaged", bo, "player.profile", "{'name':'Ana'}");
        call(bo, "ladder.leaders", "{'board':'bestiary'}");
        assert_contains(capture_read(server->log).text, harms[i][2]);
        assert_contains(admin(server, "metrics").text, "lanternwild_accounts_set_aside 1\n");
        expect_failure(test_server_command(server, "check", NULL), harms[i][2]);
        restart_after(server, harms[i][1]);
        assert_int_equal(test_server_command(server, "check", NULL).status, 0);
        assert_int_equal(leader_of(rejoin(server, ana)), 1);
    }
}

SERVER_TEST(the_opponent_of_a_damaged_player_plays_on) {
    Outsider *ana = join(server, "Ana");
    Outsider *bo = join(server, "Bo");
    begin_battle(ana, bo);
    restart_after(server, "UPDATE creatures SET level = 900 WHERE id = 2");
    assert_set_aside(server, bo, "Bo");
    step_aside(rejoin(server, ana));
    restart_after(server, "UPDATE creatures SET level = 5");
    step_aside(rejoin(server, bo));
}

SERVER_TEST(the_checks_find_a_damaged_row_that_stops_a_start) {
    Path database = path_join(server->data.text, DATABASE_FILE);
    join(server, "Ana");
    test_server_stop(server);
    run_sql_on(database.text, "UPDATE tally SET orcs = -1");
    expect_failure(test_server_attempt(server, NULL), "row 0 of tally, 'orcs'");
    Finished checked = test_server_attempt(server, ARGS("--check"));
    assert_contains(checked.err.text, "row 0 of tally, 'orcs'");
    assert_int_equal(checked.status, 1);
    expect_failure(test_server_command(server, "check", NULL), "row 0 of tally, 'orcs'");
    run_sql_on(database.text, "UPDATE tally SET orcs = 0");
    assert_int_equal(test_server_attempt(server, ARGS("--check")).status, 0);
}

static void expect_exit(TestServer *server) {
    assert_int_equal(process_wait(server->pid), 1);
    server->pid = 0;
    assert_contains(capture_read(server->log).text, "removed, moved or replaced while the server ran");
}

SERVER_TEST(no_change_is_confirmed_into_a_file_that_has_gone) {
    static const char *const files[] = {DATABASE_FILE, DATABASE_FILE "-wal"};
    Path database = path_join(server->data.text, DATABASE_FILE);
    Outsider *ana = join(server, "Ana");
    for (int i = 0; i < COUNT_OF(files); i++) {
        call(ana, "collection.rename", "{'id':1,'name':'Kept %d'}", i);
        assert_int_equal(unlink(path_join(server->data.text, files[i]).text), 0);
        send_call(ana, "battle.rival", json_of("{}"));
        expect_exit(server);
        assert_int_equal(read(ana->fd, &(char){0}, 1), 0);

        assert_int_equal(rename(await_file(&server->data, DATABASE_FILE "-rescued-*").text, database.text), 0);
        test_server_start(server, NULL);
        ana = rejoin(server, ana);
        assert_fits(call(ana, "collection.list", "{}"), "{'creatures':[{'name':'Kept %d'}]}", i);
        forfeit(ana);
    }
}

SERVER_TEST(the_status_is_not_ok_once_the_database_has_gone) {
    assert_int_equal(unlink(path_join(server->data.text, DATABASE_FILE).text), 0);
    assert_int_equal(admin_try(server, "status").status, 1);
    expect_exit(server);
}

SERVER_TEST(an_idle_server_rescues_the_game_from_a_removed_folder) {
    join(server, "Ana");
    assert_int_equal(process_run((Launch){.arguments = ARGS("/bin/rm", "-r", server->data.text)}).status, 0);
    expect_exit(server);
    assert_string_equal(
        run_sql_on(await_file(&server->folder, "*-rescued-*.db").text, "SELECT name FROM accounts").text, "Ana|");
}

SERVER_TEST(an_idle_server_keeps_the_whole_game_in_one_file) {
    int watch = inotify_init1(IN_CLOEXEC);
    Path log = path_join(server->data.text, DATABASE_FILE "-wal");
    assert_true(inotify_add_watch(watch, log.text, IN_MODIFY) >= 0);
    join(server, "Ana");
    for (struct stat status; stat(log.text, &status) != 0 || status.st_size > 0;) {
        char events[4096];
        assert_int_equal(poll(&(struct pollfd){.fd = watch, .events = POLLIN}, 1, 30000), 1);
        assert_true(read(watch, events, sizeof events) > 0);
    }
    close(watch);
    Path copy = path_join(server->folder.text, "copy.db");
    Path database = path_join(server->data.text, DATABASE_FILE);
    assert_int_equal(process_run((Launch){.arguments = ARGS("/bin/cp", database.text, copy.text)}).status, 0);
    assert_string_equal(run_sql_on(copy.text, "SELECT name FROM accounts").text, "Ana|");
}

SERVER_TEST(a_stop_rescues_the_game_too) {
    join(server, "Ana");
    assert_int_equal(unlink(path_join(server->data.text, DATABASE_FILE).text), 0);
    kill(server->pid, SIGTERM);
    expect_exit(server);
    assert_string_equal(run_sql_on(await_file(&server->data, "*-rescued-*").text, "SELECT name FROM accounts").text,
                        "Ana|");
}

RUN_TESTS(cmocka_unit_test(the_checks_find_a_damaged_row_that_stops_a_start),
          cmocka_unit_test(a_stop_rescues_the_game_too), cmocka_unit_test(a_damaged_row_sets_aside_its_account_alone),
          cmocka_unit_test(the_opponent_of_a_damaged_player_plays_on),
          cmocka_unit_test(no_change_is_confirmed_into_a_file_that_has_gone),
          cmocka_unit_test(the_status_is_not_ok_once_the_database_has_gone),
          cmocka_unit_test(an_idle_server_rescues_the_game_from_a_removed_folder),
          cmocka_unit_test(an_idle_server_keeps_the_whole_game_in_one_file))
